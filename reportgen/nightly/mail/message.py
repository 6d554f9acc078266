"""What a run has to say by mail: its failures, its findings and its reports."""

import base64
import email.policy
import email.utils
import mimetypes
from collections.abc import Sequence
from dataclasses import dataclass, replace
from email.headerregistry import Address
from email.message import EmailMessage
from pathlib import Path

from reportgen.pipeline.outputs import by_readability
from reportgen.pipeline.run import Run
from reportgen.report.words import Words

MAX_ATTACHED_BYTES = 7_000_000
"""Encoding adds over a third, and Postfix by default refuses a message of over 10 MB."""


@dataclass(frozen=True)
class Message:
    id: str
    written: str
    """The Date header."""
    subject: str
    body: str
    attachments: dict[str, str]
    """Base 64, by file name."""
    to: tuple[str, ...] | None = None
    """The recipients when it was written. None in a message that version 0.1.0 stored."""
    delivered: tuple[str, ...] = ()
    """The recipients who already have it."""

    @property
    def size(self) -> int:
        return len(self.body) + sum(map(len, self.attachments.values()))

    def encoded(self, sender: Address, recipients: Sequence[Address], utf8: bool) -> bytes:
        message = EmailMessage(email.policy.SMTPUTF8 if utf8 else email.policy.SMTP)
        headers = {"From": sender, "To": recipients, "Subject": self.subject, "Date": self.written}
        for name, value in (headers | {"Message-ID": self.id, "Auto-Submitted": "auto-generated"}).items():
            message[name] = value
        message.set_content(self.body, cte="quoted-printable")
        for name, content in self.attachments.items():
            kind, _, subtype = (mimetypes.guess_type(name)[0] or "application/octet-stream").partition("/")
            message.add_attachment(base64.b64decode(content), maintype=kind, subtype=subtype, filename=name)
        return message.as_bytes()

    def shortened(self, room: int, words: Words) -> "Message":
        """The message cut to about `room` bytes: the start of the body, then the attachments that fit."""
        body = self.body if len(self.body) <= room else f"{self.body[:room]}\n\n{words('mail.cut')}\n"
        room -= len(body)
        kept = {}
        for name, content in self.attachments.items():
            if len(content) <= room:
                kept[name] = content
                room -= len(content)
        if dropped := [name for name in self.attachments if name not in kept]:
            body += f"\n{words('mail.too_large')}\n\n{words.join(dropped, 5)[:300]}\n"
        return replace(self, body=body, attachments=kept)


def write_message(run: Run, to: tuple[str, ...]) -> Message | None:
    """The run's message, or None if `email.when` wants none. A failure or a vanished group is always mailed."""
    spec, words = run.spec, Words(run.spec.language)
    assert spec.email
    when = spec.email.when
    findings = {
        group: product.for_caller.findings
        for group, product in run.made.items()
        if when == "always" or (when == "change" and product.for_caller.changed)
    }
    if not findings and not run.errors and run.date not in run.vanished.values():
        return None
    parts = [words("mail.failed", config=run.config.name), *map(str, run.errors)] if run.errors else []
    if run.vanished:
        parts.append(words("index.vanished", names=words.join(run.vanished, 100), count=len(run.vanished)))
    if run.rows_without_group:
        parts.append(words("index.left_out", count=run.rows_without_group, column=spec.by))
    for group, text in findings.items():
        parts += [text] if group is None else [f"=== {spec.by}: {group} ===", text]
    reports = [by_readability(run.outputs[group], ".pdf")[0].path for group in findings]
    attachments, too_large = _attachments(reports)
    if too_large:
        parts += [words("mail.too_large"), "\n".join(str(path.absolute()) for path in too_large)]
    kind = "report" if when == "always" else "change"
    key = "mail.subject.failure" if run.errors else f"mail.subject.{kind}"
    subject = words(key, title=spec.title or run.config.stem, date=run.date.isoformat())
    message_id, now = email.utils.make_msgid(domain="reportgen.invalid"), email.utils.formatdate(localtime=True)
    return Message(message_id, now, _one_line(subject), "\n\n".join(parts) + "\n", attachments, to)


def _attachments(paths: Sequence[Path]) -> tuple[dict[str, str], list[Path]]:
    attached: dict[str, str] = {}
    too_large, room = [], MAX_ATTACHED_BYTES
    # Name each by as much of its path as tells them apart: in folders named for groups, all have one file name.
    depth = next((n for n in range(1, 9) if len({path.parts[-n:] for path in paths}) == len(paths)), 0)
    for path in paths:
        if (size := path.stat().st_size) > room:
            too_large.append(path)
        else:
            room -= size
            attached[_one_line("-".join(path.parts[-depth:]))] = base64.b64encode(path.read_bytes()).decode()
    return attached, too_large


def _one_line(text: str) -> str:
    """A line break would start another header, and `=?` an encoded word that may hold one."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split()).replace("=?", "= ?")
