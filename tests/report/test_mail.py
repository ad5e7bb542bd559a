import socket
import ssl
from pathlib import Path

import pandas as pd
import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.orchestration.runs import close_run
from tailwatch.stages.report import stage
from tailwatch.stages.report.archive import latest_report
from tests.report.pages import latest_file
from tests.toy_system import day, flights

PASSWORD = "only-for-this-test"


def failing_night(site, cause):
    with pytest.raises(TailwatchError, match=cause):
        site.night()


def test_a_night_is_emailed_once_with_its_files_and_a_tail_stays_text(site, mailbox):
    tail = "G<script>É\nBcc: c@example.com"
    site.toy_feed()
    site.drop("tyres/a.csv", pd.concat([flights(), flights([tail], range(-1, 0)).assign(pressure=9.0)]))
    site.night()
    page = latest_file(site).read_bytes()
    close_run(site.workspace, site.value("SELECT run_id FROM runs"))
    site.night()

    [message] = mailbox
    assert mailbox.recipients == ["a@example.com", "b@example.com"]
    assert message["Subject"] == f"Tailwatch {day(0).date()}: 1 alert on 1 aircraft"
    assert message.get_body().get_content_type() == "text/plain"
    assert "- Warning. G<script>É Bcc: c@example.com, " in message.get_body().get_content()
    files = {part.get_filename(): part.get_payload(decode=True) for part in message.iter_attachments()}
    assert files.pop(f"tailwatch-{day(0).date()}.html") == page
    assert set(files) == {"worklist.csv", "worklist.xlsx"}


@pytest.mark.parametrize(
    "written", ["a@example.com; b@example.com;", '"Doe; Ann" <a@example.com>;Bo Li <b@example.com>']
)
def test_everyone_in_a_list_with_semicolons_is_emailed(site, mailbox, configure, written):
    configure(email_to=written)
    site.night()
    assert mailbox.recipients == ["a@example.com", "b@example.com"]


def test_a_failed_night_sends_word_once_and_its_report_once_mended(site, mailbox):
    broken = site.workspace.feeds / "broken.toml"
    broken.write_text("system = ")
    for _ in range(2):
        failing_night(site, "broken.toml")
    broken.unlink()
    site.night()
    assert [subject.startswith("THE NIGHT FAILED") for subject in mailbox.subjects] == [True, False]
    assert "broken.toml" in mailbox[0].get_body().get_content()


def test_word_of_a_failed_report_does_not_carry_an_earlier_one(site, mailbox, monkeypatch):
    site.night()
    monkeypatch.setattr(stage, "read_report_data", lambda *_: 1 / 0)
    failing_night(site, "report failed")
    assert mailbox.subjects[1:] == ["THE NIGHT FAILED"]
    assert "ZeroDivisionError" in mailbox[1].get_content()


def test_each_night_is_emailed_but_not_a_backfill(site, mailbox):
    for offset in (-2, -1, -5):
        site.night(as_of=day(offset).date())
    assert [message["Subject"].split()[1] for message in mailbox] == [f"{day(n).date()}:" for n in (-2, -1)]


def test_a_database_that_is_down_sends_word_once_without_its_password(site, mailbox, configure):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        configure(database_url=f"postgresql://user:{PASSWORD}@127.0.0.1:{deaf.getsockname()[1]}/none")
        failing_night(site, "PostgreSQL")
        with pytest.raises(TransientError):
            close_run(site.workspace, 1)
    assert mailbox.subjects == ["THE DATABASE CANNOT BE USED"]
    assert PASSWORD not in mailbox[0].get_content()


def test_a_mail_failure_leaves_the_report_and_the_retry_sends_it(site, mailbox):
    for mailbox.answer, kind in (("554 Never", TailwatchError), ("451 Later", TransientError)):
        with pytest.raises(TailwatchError, match="No email went") as raised:
            site.night()
        assert raised.type is kind
    assert Path(latest_report(site.workspace)).exists()
    mailbox.answer = "250 OK"
    close_run(site.workspace, site.value("SELECT max(run_id) FROM runs"))
    assert len(mailbox) == 1


def test_by_default_the_password_goes_only_over_tls_to_a_trusted_server(
    site, serve, configure, monkeypatch, tmp_path
):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    passwords = []

    def admit(server, session, envelope, mechanism, login):
        passwords.append(login.password.decode())
        return AuthResult(success=True)

    configure(smtp_user="tailwatch", smtp_password=PASSWORD)
    serve(authenticator=admit, auth_require_tls=False)
    failing_night(site, "STARTTLS")
    mailbox = serve(authenticator=admit, tls_context=context)
    failing_night(site, "certificate verify failed")
    assert passwords == []

    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    site.night()
    assert (passwords, len(mailbox)) == ([PASSWORD], 1)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("", "needs email addresses"),
        ('email_to = "a@example.com\\nBcc: c@example.com"', "needs email addresses"),
        ('email_to = "a@example.com b@example.com"', "is not one"),
        ('email_to = ["a@example.com"]\nsmtp_user = "me"\nsmtp_security = "none"', "unencrypted"),
    ],
)
def test_unusable_or_unsafe_mail_settings_are_refused(tmp_path, settings, complaint):
    (tmp_path / "tailwatch.toml").write_text(
        f'smtp_host = "127.0.0.1"\nemail_from = "t@example.com"\n{settings}'
    )
    with pytest.raises(TailwatchError, match=complaint):
        Workspace.locate(tmp_path)
