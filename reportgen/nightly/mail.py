"""The outbox. A letter is stored first and deleted once sent, so neither a failure nor a kill loses it."""

import datetime
import re
import smtplib
from dataclasses import asdict, dataclass, replace
from email.headerregistry import Address
from pathlib import Path

from reportgen.config.load import from_environment
from reportgen.config.spec import Spec
from reportgen.errors import ConfigError, OutputError, ReportError
from reportgen.files import remove_files
from reportgen.nightly import state
from reportgen.nightly.letter import Letter, write_letter
from reportgen.nightly.outcome import Outcome
from reportgen.nightly.smtp import Server

MOST_WAITING = 30
_ADDRESS = re.compile(r'(?:"?(?P<name>[^<>"\x00-\x1f]*?)"? *<)?(?P<user>[\w.!#$%&\'*+/=?^`{|}~-]+)@(?P<host>[\w.-]+)>?')


@dataclass(frozen=True)
class Route:
    server: Server
    sender: Address
    recipients: tuple[Address, ...]


def route(spec: Spec) -> Route:
    """The config's `email`, checked, with the environment's values filled in."""
    assert spec.email
    if not spec.email.to:
        raise ConfigError(f"{spec.where('email', 'to')}: email.to: name at least one recipient.")
    where = spec.where("email", "to")
    # A variable may hold a list, whose commas are those that follow an address.
    listed = [part for text in spec.email.to for part in re.findall(r"[^@]*@[^,]*|.+", from_environment(text, where))]
    return Route(
        Server.parse(spec.email.server, spec.where("email", "server")),
        _address(spec, "from", from_environment(spec.email.sender, spec.where("email", "from"))),
        tuple(_address(spec, "to", text.lstrip(",")) for text in listed or [""]),
    )


def _address(spec: Spec, key: str, text: str) -> Address:
    if not (match := _ADDRESS.fullmatch(text.strip())):
        # The text is not quoted: a variable that was named by mistake may hold a secret.
        raise ConfigError(
            f"{spec.where('email', key)}: email.{key}: this is not an address. Write it like ana@example.org, or "
            "Ana Ruiz <ana@example.org>."
        )
    return Address(match["name"] or "", match["user"], match["host"])


def post(spec: Spec, outcome: Outcome, date: datetime.date) -> None:
    """Send this run's letter, if it has one, after any that earlier runs could not."""
    outbox = state.state_folder(outcome.config) / "outbox"
    if letter := write_letter(spec, outcome, date):
        state.store(outbox / f"{date}-{'failure' if outcome.failures else 'report'}.json", asdict(letter))
    waiting = sorted(outbox.glob("????-*.json"), key=lambda path: (path.stat().st_mtime_ns, path))
    remove_files(waiting[:-MOST_WAITING])
    try:
        if waiting:
            _send_all(route(spec), waiting[-MOST_WAITING:])
    except ReportError as error:
        start = "" if isinstance(error, ConfigError) else f"{spec.where('email')}: "
        raise type(error)(f"{start}{error} The mail waits in {outbox}, and the next run will try again.") from None


def _send_all(route: Route, paths: list[Path]) -> None:
    """A letter that the server refuses does not hold back the others."""
    refusals = []
    with route.server.connect() as connection:
        for path in paths:
            try:
                _send(connection, route, path)
            except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError) as error:
                refusals.append(route.server.explain(error))
    if refusals:
        raise OutputError(refusals[-1])


def _send(connection: smtplib.SMTP, route: Route, path: Path) -> None:
    letter = state.load(path, lambda stored: Letter(**stored))
    if owed := [address.addr_spec for address in route.recipients if address.addr_spec not in letter.delivered]:
        message = letter.message(str(route.sender), list(map(str, route.recipients)))
        if refused := connection.send_message(message, route.sender.addr_spec, owed):
            reached = [address for address in owed if address not in refused]
            state.store(path, asdict(replace(letter, delivered=[*letter.delivered, *reached])))
            raise smtplib.SMTPRecipientsRefused(refused)
    remove_files([path])
