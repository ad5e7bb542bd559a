"""Email: a night's report, or a notice of failure. Each is sent once."""

import logging
import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from functools import partial

from tailwatch.config.workspace import Settings, Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.stages.report.archive import MEDIA_TYPES, PAGE, SUMMARY, Archive
from tailwatch.stages.report.rows import read_run
from tailwatch.storage.database import connect

log = logging.getLogger(__name__)

_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_TIMEOUT_SECONDS = 30
_OUT_OF_DATE = "\n\nUntil a night completes, the latest report may be out of date."
_RUN = "SELECT kind, airflow_run_id, started_at::date FROM run WHERE run_id = %s"


def mail_run(workspace: Workspace, run_id: int, failures: str, *, reported: bool) -> None:
    """The report is sent only if this run wrote it (`reported`), so never an earlier run's."""
    if not workspace.settings.smtp_host:
        return
    with connect(workspace) as database:
        database.lock("mail")
        [(kind, airflow_run_id, day)] = database.rows(_RUN, [run_id])
        if kind != "night":
            if failures and airflow_run_id:
                _send_once(workspace, day, "training", partial(_notice, day, "TRAINING FAILED", failures))
            return
        run = read_run(database, run_id)
        # A backfill's reports are not sent.
        if reported and not run.later_night:
            compose = partial(_report, Archive(workspace), run.night)
            _send_once(workspace, run.night, "failure" if failures else "report", compose)
        elif failures:
            compose = partial(_notice, run.night, "THE NIGHT FAILED", failures + _OUT_OF_DATE)
            _send_once(workspace, run.night, "failure", compose)


def mail_trouble(workspace: Workspace, topic: str, trouble: str, cause: str) -> None:
    """Once a day for each `topic`, with no use of the database. A failure is only logged."""
    if workspace.settings.smtp_host:
        today = datetime.now(UTC).date()
        try:
            _send_once(workspace, today, topic, partial(_notice, today, trouble, cause + _OUT_OF_DATE))
        except TailwatchError as error:
            log.warning("%s", error)


@contextmanager
def outage_mailed(workspace: Workspace) -> Iterator[None]:
    """Send a notice if the block cannot use the database."""
    try:
        yield
    except TailwatchError as outage:
        mail_trouble(workspace, "outage", "THE DATABASE CANNOT BE USED", str(outage))
        raise


def _send_once(workspace: Workspace, night: date, topic: str, compose: Callable[[], EmailMessage]) -> None:
    """What was sent is noted beside the report, where it can be found while the database is down.

    Where the note cannot be read or written, a second message is better than none.
    """
    note = f".mailed-{topic}"
    with suppress(TailwatchError):
        Archive(workspace).read(night, note)
        return
    _send(workspace.settings, compose())
    with suppress(TailwatchError):
        Archive(workspace).write(night, note, b"")


def _notice(night: date, trouble: str, causes: str) -> EmailMessage:
    message = EmailMessage()
    message["Subject"] = f"Tailwatch {night}: {trouble}"
    message.set_content(causes)
    return message


def _report(archive: Archive, night: date) -> EmailMessage:
    message = EmailMessage()
    subject, body = archive.read(night, SUMMARY).decode().split("\n", 1)
    message["Subject"] = subject
    message.set_content(body.lstrip())
    for name, media_type in MEDIA_TYPES.items():
        maintype, subtype = media_type.split("/")
        message.add_attachment(
            archive.read(night, name),
            maintype=maintype,
            subtype=subtype,
            filename=f"tailwatch-{night}.html" if name == PAGE else name,
            params={"charset": "utf-8"} if maintype == "text" else {},
        )
    return message


def _send(settings: Settings, message: EmailMessage) -> None:
    message["From"], message["To"] = settings.email_from, settings.email_to
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=settings.email_from.rpartition("@")[2].strip("> "))
    message["Auto-Submitted"] = "auto-generated"
    tls_context = ssl.create_default_context()
    client = (
        partial(smtplib.SMTP_SSL, context=tls_context) if settings.smtp_security == "tls" else smtplib.SMTP
    )
    port = settings.smtp_port or _PORTS[settings.smtp_security]
    try:
        with client(settings.smtp_host, port, timeout=_TIMEOUT_SECONDS) as server:
            if settings.smtp_security == "starttls":
                server.starttls(context=tls_context)
            if settings.smtp_user:
                server.login(settings.smtp_user, settings.smtp_password.get_secret_value())
            refused = server.send_message(message)
    except OSError as error:
        kind = TransientError if _is_transient(error) else TailwatchError
        raise kind(
            f"No email went through {settings.smtp_host}:{port}: {str(error).rstrip('.')}. "
            "Check the server, and the smtp_ and email_ settings."
        ) from None
    if refused:
        log.warning("%s refused email for %s", settings.smtp_host, ", ".join(refused))


def _is_transient(error: OSError) -> bool:
    if isinstance(error, smtplib.SMTPResponseException):
        return error.smtp_code < 500
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return any(code < 500 for code, _ in error.recipients.values())
    return isinstance(error, smtplib.SMTPServerDisconnected) or not isinstance(
        error, smtplib.SMTPException | ssl.SSLError
    )
