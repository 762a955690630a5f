"""Phone numbers. One written like a phone number must be valid; any other needs a word such as "call" beside it."""

from collections.abc import Iterator

import regex

from reticent.analysis.patterns.cues import ALONE_AFTER, ALONE_BEFORE, Cue
from reticent.analysis.windows import Range

_CANDIDATE = regex.compile(
    rf"{ALONE_BEFORE}(?:\(?\+ ?)?\(?\d{{1,15}}+(?:(?:[ .-]|\) ?|\)-| ?\()\d{{1,12}}+){{0,7}}{ALONE_AFTER}"
)
_NORTH_AMERICAN = regex.compile(r"(?:1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|\d{3}([ .-])\d{3}(?:\1|-))\d{4}")
_PUNCTUATED = regex.compile(r"(?<![\d.-])(?:1[ -])?(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}(?![\d-])")
_TRUNK_PREFIX = regex.compile(r"\(?0[1-9]\d{0,3}\)?(?:[ .-]\d{2,8}){1,4}|07\d{9}")
_LOCAL = regex.compile(r"[2-9]\d\d[ .-]?\d{4}")
_OTHER_NUMBER = regex.compile(
    r"(?:\d{4}[ .-]\d\d?[ .-]\d\d?|\d\d?[ .-]\d\d?[ .-](?:19|20)\d\d)(?: \d+)?"  # a date
    r"|\d{1,3}(?:\.\d{1,3}){3}|\+?\d+\.\d+|\d{1,2}\.\d{1,2}\.[\d.]+"  # an IP address, a decimal, a version
    r"|(?:19|20)\d\d[ -](?:19|20)\d\d|\d{1,3}-\d{1,3}(?: \d{1,3}-\d{1,3})+|[\d ]{1,7}(?: 000)+"  # years, scores, sums
)
_PHONE = Cue(
    r"call|calls|ring|phone|text|txt|tel|telephone|mobile|mob|cell|whatsapp|signal|sms|reach|contact|dial|hmu|fax"
    r"|(?:my|his|her|their|our|new|'s|’s) (?:number|no|num|digits|#)|bookings?|tel[eé]fono|ll[aá]mame"
    r"|t[eé]l[eé]phone|telefon"
)
_NOT_PHONE = Cue(
    r"(?:order|invoice|tracking|serial|ticket|case|ref|reference|part|model|isbn|build|version|error|id|seed|score)"
    r"(?: number| no\.?| code)?(?: is| was)?[ :#]*$"
)
_REGIONS = "US", "GB", "AU", "IN", "IE", "NZ", "ZA", "NG", "PH", "FR", "DE", "ES"


def _is_phone(number: str, cued: bool) -> bool:
    import phonenumbers  # Few drafts hold a long number, and the import is slow.

    if _OTHER_NUMBER.fullmatch(number):
        return False
    if cued and _LOCAL.fullmatch(number):
        return not number.endswith("00")
    international = "+" in number
    american = _NORTH_AMERICAN.fullmatch(number)
    if not (cued or international or american or _TRUNK_PREFIX.fullmatch(number)):
        return False
    digits = sum(map(str.isdigit, number))
    for region in ["US"] if international or american else _REGIONS:
        try:
            parsed = phonenumbers.parse(number, region)
        except phonenumbers.NumberParseException:
            continue
        if phonenumbers.is_valid_number(parsed) and digits >= (9 if cued or international else 10):
            # A freephone number belongs to a firm or a helpline.
            return phonenumbers.number_type(parsed) != phonenumbers.PhoneNumberType.TOLL_FREE
        right_length = phonenumbers.is_possible_number_with_reason(parsed) == phonenumbers.ValidationResult.IS_POSSIBLE
        if right_length and digits >= 10 and (international or (cued and region in ("US", "GB"))):
            return True
    return False


def find(text: str) -> Iterator[Range]:
    for match in _CANDIDATE.finditer(text):
        if len(match[0]) < 7 or _NOT_PHONE.before(text, match.start()):
            continue
        cued = _PHONE.before(text, match.start()) or _PHONE.after(text, match.end(), 12)
        ranges = [match.span()]
        if "+" not in match[0] and not _TRUNK_PREFIX.fullmatch(match[0]):
            # A space may also part a number from its neighbour: "202-555-0143 5 times".
            ranges = [part.span() for part in _PUNCTUATED.finditer(text, *match.span())] or ranges
        for start, end in ranges:
            start += text[start] == "(" and ")" not in text[start:end]
            if _is_phone(text[start:end], cued):
                yield start, end
