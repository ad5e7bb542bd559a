"""The folder that holds one installation's settings, feeds, inbox, lake and reports."""

import json
import os
import re
import stat
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, SecretStr, model_validator

from tailwatch.configuration import Section, explained, read_toml
from tailwatch.errors import TailwatchError

RECORDS_FOLDER = "records"
PRIVATE = 0o700

_CLOCKS_AHEAD = timedelta(days=1)
"""A local time that was read as UTC can be ahead of the clock by less than this."""
_ADDRESS = re.compile(r'(?:"[^"]*"|[^,;])+')
_PLAIN_OR_NAMED = re.compile(r'[^\s@<>]+@[^\s@<>]+|(?:"[^"]*"|[^@<>])*<[^\s@<>]+@[^\s@<>]+>')


def _addresses(given: object) -> list[str]:
    """From a list, or from text with commas or, as Outlook writes them, semicolons."""
    text = ",".join(map(str, given)) if isinstance(given, list) else str(given)
    return [address.strip() for address in _ADDRESS.findall(text) if address.strip()]


Addresses = Annotated[str, BeforeValidator(lambda given: ", ".join(_addresses(given)))]


def default_workers() -> int:
    """One for each core that this process may use, up to 8."""
    return min(os.process_cpu_count() or 1, 8)


class Settings(Section):
    """`tailwatch.toml`. A `TAILWATCH_<NAME>` variable overrides the key of that name."""

    database_url: SecretStr | None = None
    inbox: str = "inbox"
    lake: str = "lake"
    reports: str | None = None
    shard_megabytes: float = Field(256, gt=0)
    workers: int = Field(default_factory=default_workers, ge=1)
    settle_seconds: float = Field(3, ge=0, le=600)
    task_minutes: float = Field(120, ge=0.001, le=10_000)
    run_hours: float = Field(12, gt=0, le=500)
    schedule: str = "0 2 * * *"
    tuning_schedule: str = "0 12 1 * *"
    records_timezone: ZoneInfo = ZoneInfo("UTC")
    records_encoding: str | None = None
    records_date_order: Literal["dmy", "mdy"] | None = None
    records_complete_since: date | None = None
    removal_reasons: dict[str, Literal["failure", "scheduled", "other", "no_fault_found"]] = {}
    maintenance_actions: dict[str, Literal["wash", "overhaul", "rigging", "sensor", "other"]] = {}
    airflow_port: int = Field(8080, ge=1, le=65535)
    postgres_bin: Path | None = None
    smtp_host: str = ""
    smtp_port: int | None = Field(None, ge=1, le=65535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_user: str = ""
    smtp_password: SecretStr = SecretStr("")
    email_from: str = ""
    email_to: Addresses = ""

    @model_validator(mode="after")
    def _email_is_complete(self) -> Self:
        for address in (self.email_from, *(_addresses(self.email_to) or [""])):
            if self.smtp_host and not (_PLAIN_OR_NAMED.fullmatch(address.strip()) and address.isprintable()):
                raise ValueError(
                    f"smtp_host needs email addresses in email_from and email_to, and {address!r} is not one"
                )
        if self.smtp_user and self.smtp_security == "none":
            raise ValueError('smtp_security = "none" would send smtp_password unencrypted')
        if not (self.smtp_user + self.smtp_password.get_secret_value()).isascii():
            raise ValueError("smtp_user and smtp_password must be ASCII")
        return self


@dataclass(frozen=True)
class S3Location:
    bucket: str
    prefix: str

    def __truediv__(self, name: str) -> S3Location:
        return S3Location(self.bucket, f"{self.prefix}/{name}".strip("/"))

    def __str__(self) -> str:
        return f"s3://{self.bucket}/{self.prefix}"


Location = Path | S3Location


@dataclass(frozen=True)
class Workspace:
    home: Path
    settings: Settings

    @classmethod
    def locate(cls, home: Path | None = None) -> Workspace:
        """Read the settings. Unlike `open`, it creates nothing."""
        home = locate_home(home)
        file = home / "tailwatch.toml"
        stated = read_toml(file) if file.exists() else {}
        for name in Settings.model_fields:
            if value := os.environ.get(f"TAILWATCH_{name.upper()}"):
                stated[name] = value
        with explained(f"{file} or a TAILWATCH_ variable"):
            return cls(home, Settings.model_validate(stated))

    @classmethod
    def open(cls, home: Path | None = None) -> Workspace:
        return cls.locate(home).made()

    def made(self) -> Workspace:
        """Create the folders, and make the results and secrets private."""
        try:
            for root in (self.feeds, self.inbox, self.lake):
                if isinstance(root, Path):
                    root.mkdir(PRIVATE, parents=True, exist_ok=True)
            make_folder(self.inbox / RECORDS_FOLDER)
            self._hide_results()
            self._hide_secrets()
        except OSError as error:
            raise TailwatchError(f"The workspace {self.home} cannot be made: {error}") from None
        return self

    @property
    def feeds(self) -> Path:
        return self.home / "feeds"

    @property
    def inbox(self) -> Location:
        return self._location("inbox", self.settings.inbox)

    @property
    def lake(self) -> Location:
        return self._location("lake", self.settings.lake)

    @property
    def reports(self) -> Location:
        """Beside a lake in S3, since the worker that writes a report is not the server that shows it."""
        if self.settings.reports:
            return self._location("reports", self.settings.reports)
        return (self.lake if isinstance(self.lake, S3Location) else self.home) / "reports"

    def _hide_results(self) -> None:
        """Remove other users' access. Group permissions and folders outside the workspace are left alone."""
        for root in (self.lake, self.reports):
            if isinstance(root, Path) and root.is_dir() and root.resolve().is_relative_to(self.home):
                facts = root.stat()
                if facts.st_mode & stat.S_IRWXO and facts.st_uid == os.geteuid():
                    root.chmod(facts.st_mode & ~stat.S_IRWXO)

    def _hide_secrets(self) -> None:
        file = self.home / "tailwatch.toml"
        if file.exists() and file.stat().st_mode & 0o077 and file.stat().st_uid == os.geteuid():
            secrets = {name for name, value in self.settings if isinstance(value, SecretStr)}
            if secrets & set(read_toml(file)):
                file.chmod(0o600)

    def _location(self, setting: str, value: str) -> Location:
        if in_s3 := re.fullmatch(r"s3://([\w.-]+)(/.*)?", value):
            return S3Location(in_s3[1], (in_s3[2] or "").strip("/"))
        if "://" in value:
            raise TailwatchError(f"The setting {setting} must be a folder, or s3://bucket/prefix.")
        return self.home / Path(value).expanduser()


def locate_home(home: Path | None = None) -> Path:
    """`home`, else `TAILWATCH_HOME`, else `~/tailwatch`."""
    return (home or Path(os.environ.get("TAILWATCH_HOME") or "~/tailwatch")).expanduser().resolve()


def make_folder(location: Location) -> None:
    """S3 has no folders to make."""
    if isinstance(location, Path):
        location.mkdir(parents=True, exist_ok=True)


def latest_possible(workspace: Workspace) -> datetime:
    """The latest time that a recording or a record can have."""
    now, file = datetime.now(UTC), workspace.home / "simulation.json"
    if file.exists():
        simulation = json.loads(file.read_text())
        flown = timedelta(days=max(simulation["nights"].values(), default=0))
        now = max(now, datetime.fromisoformat(simulation["first_night"]) + flown)
    return now + _CLOCKS_AHEAD
