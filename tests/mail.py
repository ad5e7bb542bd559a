"""A mail server on loopback, as fixtures."""

import email
import email.policy
import socket
from contextlib import ExitStack

import pytest
from aiosmtpd.controller import Controller

from tailwatch.config.workspace import Workspace


class Mailbox(list):
    answer = "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.answer.startswith("250"):
            self.recipients = envelope.rcpt_tos
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.answer

    @property
    def subjects(self):
        return [message["Subject"].split(": ", 1)[1] for message in self]


@pytest.fixture
def configure(site, monkeypatch):
    def configure(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"TAILWATCH_{name.upper()}", str(value))
        site.workspace = Workspace.open()

    return configure


@pytest.fixture
def serve(configure):
    """Starts a mail server, and points the workspace at it."""
    with ExitStack() as servers:

        def serve(**options):
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = probe.getsockname()[1]
            server = Controller(
                Mailbox(), "127.0.0.1", port, server_hostname="test", ready_timeout=60, **options
            )
            server.start()
            servers.callback(server.stop)
            sender, recipients = "Tailwatch <tailwatch@example.com>", "a@example.com, b@example.com"
            configure(smtp_host="127.0.0.1", smtp_port=port, email_from=sender, email_to=recipients)
            return server.handler

        yield serve


@pytest.fixture
def mailbox(serve, configure):
    mailbox = serve()
    configure(smtp_security="none")
    return mailbox
