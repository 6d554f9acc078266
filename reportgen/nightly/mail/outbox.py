"""The outbox. A message is stored first and deleted once sent, so neither a failure nor a kill loses it."""

import smtplib
from dataclasses import replace
from email.headerregistry import Address
from pathlib import Path

from reportgen.config.spec import Spec
from reportgen.errors import ConfigError, OutputError, ReportError, counted
from reportgen.files import remove_files
from reportgen.nightly.mail.addresses import read_addresses
from reportgen.nightly.mail.message import Message, write_message
from reportgen.nightly.mail.smtp import Server
from reportgen.pipeline.run import Run
from reportgen.pipeline.state import state_folder
from reportgen.report.words import Words
from reportgen.stored import Format

_TOO_LARGE, _TOO_LARGE_STATUS = 552, "5.3.4"
"""The reply of RFC 1870, and the status of RFC 3463, which some servers send under another reply."""
_SMALLEST = 2_000
"""A refusal of a message with so few bytes of content cannot be about its size."""
_STORED = Format(Message)


def send_mail(run: Run) -> None:
    """Send this run's message, if it has one, after any that earlier runs could not."""
    spec, outbox = run.spec, state_folder(run.config) / "outbox"
    assert spec.email
    # A variable that is not set tonight is stored by its name, and read when the message goes.
    to = tuple(address for setting in spec.email.to for address in read_addresses([setting], "")[0] or [setting])
    tonight = write_message(run, to)
    tonights_file = outbox / f"{run.date}-{'failure' if run.errors else 'report'}.json"
    waiting = _waiting(run, outbox, to)
    if tonight:
        waiting = [*(path for path in waiting if path != tonights_file), tonights_file]
        # On a full disk it still goes, from memory.
        with run.noting_errors():
            _STORED.save(tonights_file, tonight)
    errors: list[ReportError] = []
    try:
        if waiting:
            mailer = Mailer(spec)
            errors += mailer.faults
            for path in waiting:
                errors += mailer.send(path, tonight if tonight and path == tonights_file else _STORED.load(path))
    except ReportError as error:
        errors.append(error)
    unsent = len(list(outbox.glob("*.json")))
    reminder = f" {outbox} holds {counted(unsent, 'message')}, and the next run will try again." if unsent else ""
    distinct_faults = {str(fault): fault for fault in errors}
    for text, fault in distinct_faults.items():
        where = "" if isinstance(fault, ConfigError) else f"{spec.where('email')}: "
        run.errors.append(fault.reworded(where + text + reminder))


def _waiting(run: Run, outbox: Path, to: tuple[str, ...]) -> list[Path]:
    """The files of the undamaged messages from earlier runs, oldest first. There may be too many to keep in memory."""
    waiting = []
    for path in sorted(outbox.glob("????-*.json"), key=lambda path: (path.stat().st_mtime_ns, path)):
        with run.noting_errors():
            if (message := _STORED.load(path)).to is None:
                _STORED.save(path, replace(message, to=_likely_recipients(run, path, to)))
            waiting.append(path)
    return waiting


def _likely_recipients(run: Run, path: Path, to: tuple[str, ...]) -> tuple[str, ...]:
    """Guess the recipients of a message from 0.1.0, which stored none: tonight's, unless the config has changed."""
    if len(to) < 2 or not run.config.exists() or run.config.stat().st_mtime_ns <= path.stat().st_mtime_ns:
        return to
    # Lists grow at the end, so the first is the least likely to be new.
    run.warnings.append(
        f"{path}: this message does not record whom it was for, and {run.config} has been edited since. "
        f"So it goes to {to[0]} alone, who can forward it."
    )
    return to[:1]


class Mailer:
    """The config's `email`, checked, with the environment's values filled in."""

    def __init__(self, spec: Spec) -> None:
        assert spec.email
        self.words = Words(spec.language)
        self.server = Server.parse(spec.email.server, spec.where("email", "server"))
        senders, faults = read_addresses([spec.email.sender], spec.located("email", "from"))
        if faults or len(senders) > 1:
            raise faults[0] if faults else ConfigError(f"{spec.located('email', 'from')}: name one sender.")
        (self.sender,) = senders.values()
        self.recipients, self.faults = read_addresses(spec.email.to, where := spec.located("email", "to"))
        if not self.recipients:
            raise self.faults[0] if self.faults else ConfigError(f"{where}: name at least one recipient.")

    def send(self, path: Path, message: Message) -> list[ReportError]:
        """Send one message, and return its refusals. An unreachable server raises, which stops later messages too."""
        # It goes to those whom it was written for, and who are still on the list.
        written_for = read_addresses(message.to or (), "")[0]
        intended = [address for address in self.recipients if address in written_for]
        pending = [address for address in intended if address not in message.delivered]
        errors: list[ReportError] = []
        # A server without SMTPUTF8 refuses a whole message for one address that is not ASCII, so those go apart.
        for is_ascii in (True, False):
            if not (batch := [address for address in pending if address.isascii() == is_ascii]):
                continue
            header = [self.recipients[address] for address in intended if address in batch or address.isascii()]
            reached, refusal = self._deliver(message, batch, header)
            if refusal:
                errors.append(OutputError(self.server.explain(refusal)))
            if reached and path.exists():
                message = replace(message, delivered=(*message.delivered, *reached))
                _STORED.save(path, message)
        # While `to` has a fault, keep the message for any recipient whom the fault may hide.
        if path.exists() and not errors and not (self.faults and set(message.to or ()) - set(message.delivered)):
            remove_files([path])
        return errors

    def _deliver(self, message: Message, to: list[str], header: list[Address]) -> tuple[list[str], OSError | None]:
        """Returns the addresses reached, and any refusal. A message that is too large is shortened and sent again."""
        sender, sent = self.sender.addr_spec, message
        not_ascii = ", ".join(address for address in (sender, *to) if not address.isascii())
        options = ("SMTPUTF8", "BODY=8BITMIME") if not_ascii else ()
        while True:
            # A new connection each time, as a server may hang up after a refusal.
            with self.server.connect() as connection:
                try:
                    refused = connection.sendmail(sender, to, sent.encoded(self.sender, header, bool(options)), options)
                except (smtplib.SMTPSenderRefused, smtplib.SMTPDataError) as error:
                    too_large = error.smtp_code == _TOO_LARGE or _TOO_LARGE_STATUS in str(error.smtp_error)
                    if not too_large or sent.size < _SMALLEST:
                        return [], error
                    sent = message.shortened(sent.size * 2 // 3, self.words)
                    continue
                except (smtplib.SMTPRecipientsRefused, smtplib.SMTPServerDisconnected) as error:
                    # Some servers hang up on a message that they will not take. The next may still go.
                    return [], error
                except smtplib.SMTPNotSupportedError:
                    return [], OSError(f"it takes only ASCII before the @, which rules out {not_ascii}")
            reached = [address for address in to if address not in refused]
            return reached, smtplib.SMTPRecipientsRefused(refused) if refused else None
