"""The config's sender and recipients. A fault in one recipient does not keep the mail from the others."""

import email.errors
import email.policy
from collections.abc import Iterable
from email.headerregistry import Address

from reportgen.config.load import from_environment
from reportgen.errors import ConfigError

_HARMLESS = (email.errors.ObsoleteHeaderDefect, email.errors.NonASCIILocalPartDefect)


def read_addresses(settings: Iterable[str], where: str) -> tuple[dict[str, Address], list[ConfigError]]:
    """The addresses by their bare form, and the faults. A setting, or a variable in it, may hold a list."""
    found: dict[str, Address] = {}
    faults = []
    for setting in settings:
        try:
            addresses, sound = _parse(from_environment(setting, where))
        except ConfigError as error:
            faults.append(error)
            continue
        found |= {address.addr_spec: address for address in addresses}
        if not sound:
            # The text is not quoted: a variable that was named by mistake may hold a secret.
            advice = 'Write it like ana@example.org, or "Ruiz, Ana" <ana@example.org>, with commas between several.'
            faults.append(ConfigError(f"{where}: this is not an address. {advice}"))
    return found, faults


def _parse(text: str) -> tuple[list[Address], bool]:
    """The whole addresses in a list, and whether it held nothing else. A domain gets its ASCII form."""
    try:
        header = email.policy.default.header_factory("To", text.strip())
        addresses = [
            Address(one.display_name, one.username, one.domain.encode("idna").decode())
            for one in header.addresses
            if one.username and one.domain
        ]
    except (ValueError, IndexError, AttributeError, email.errors.MessageError):
        # The parser has no one error for text that is far from an address.
        return [], False
    whole = 0 < len(addresses) == len(header.addresses)
    return addresses, whole and all(isinstance(defect, _HARMLESS) for defect in header.defects)
