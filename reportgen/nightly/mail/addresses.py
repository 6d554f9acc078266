"""The config's sender and recipients. A fault in one recipient does not keep the mail from the others."""

import email.errors
import email.policy
from collections.abc import Iterable
from email.headerregistry import Address

from reportgen.config.load import from_environment
from reportgen.errors import ConfigError

_HARMLESS = (email.errors.ObsoleteHeaderDefect, email.errors.NonASCIILocalPartDefect)


def read_addresses(settings: Iterable[str], where: str) -> tuple[dict[str, Address], list[ConfigError]]:
    """The addresses, keyed by user@domain, and the faults. A setting, or a variable in it, may hold a list."""
    addresses: dict[str, Address] = {}
    faults = []
    for setting in settings:
        try:
            parsed, is_valid = _parse(from_environment(setting, where))
        except ConfigError as error:
            faults.append(error)
            continue
        addresses |= {address.addr_spec: address for address in parsed}
        if not is_valid:
            # The text is not quoted: a variable that was named by mistake may hold a secret.
            advice = 'Write it like ana@example.org, or "Ruiz, Ana" <ana@example.org>, with commas between several.'
            faults.append(ConfigError(f"{where}: this is not an address. {advice}"))
    return addresses, faults


def _parse(text: str) -> tuple[list[Address], bool]:
    """The complete addresses in a list, with their domains in ASCII, and whether the list held nothing else."""
    try:
        header = email.policy.default.header_factory("To", text.strip())
        addresses = [
            Address(address.display_name, address.username, address.domain.encode("idna").decode())
            for address in header.addresses
            if address.username and address.domain
        ]
    except (ValueError, IndexError, AttributeError, email.errors.MessageError):
        # The parser has no one error for text that is far from an address.
        return [], False
    all_complete = 0 < len(addresses) == len(header.addresses)
    return addresses, all_complete and all(isinstance(defect, _HARMLESS) for defect in header.defects)
