import pytest

from reticent.analysis.patterns import find_patterns

# The expected match is between « and ».
FOUND = {
    "phone": [
        "ring me on «202-555-0143»",
        "«(415) 555-2671», ask for the manager",
        "«+44 20 7946 0958» after six",
        "text me «07700 900412»",
        "«020 7946 0958»",
        "my number is «5550143»",
        "call «2025550143».",
        "whatsapp «+91 98765 43210»",
        "«202.555.0143» any time",
        "call «202-555-0143» 5 times",
        "(call «202 555 0143»)",
        "«202‑555\u200b-0143»",
        "«２０２-５５５-０１４３»",
    ],
    "email": [
        "😀👩‍👩‍👧 İ moved, mail «ana@example.org»",
        "it's «first.last+tag@mail.example.co.uk».",
        "**«ana@example.org»**",
        "«ana dot lopez at example dot org» is best",
        "«ana [at] example [dot] org»",
        "«ana(at)example.org»",
        "I'm «ana99 at gmail dot com»",
        "email me: «ana at example dot com»",
        "«ANA AT GMAIL DOT COM»",
    ],
    "street": [
        "I live at «42 Maple Street».",
        "we're at «1187 n. oak hill rd, apt 4b» now",
        "«Flat 2, 14 Larkspur Close», near the shops",
        "come to «9 elm way» tonight",
        "«350 5th Ave»",
        "ich wohne in der «Bergstraße 12»",
        "«PO Box 1234»",
    ],
    "postcode": ["it's «LS6 2QT»", "«sw1a 1aa»", "Ottawa «K1A 0B1»", "Denver, CO «80203»", "my zip is «80203-1234»"],
    "coordinates": [
        "«39.7392, -104.9903»",
        "camping at «39.739, -104.990»",
        "«51°30'26\"N 0°7'39\"W»",
        "«48.85° N, 2.35° E»",
        "https://maps.example.org/@«39.7392,-104.9903»,15z",
    ],
    "identifier": [
        "«4111 1111 1111 1111» exp 04/29",
        "«378282246310005»",
        "pay «GB82 WEST 1234 5698 7654 32» by Friday",
        "«DE89370400440532013000»",
        "«219-09-9999»",
        "my SSN is «219099999»",
        "NI number «AB 12 34 56 C»",
        "nhs number «943 476 5919»",
        "routing «021000021»",
        "sort code «20-45-45»",
        "account number: «31926819»",
        "passport no. «X1234567»",
    ],
}
NOTHING = [
    "CONSTRUCTION on the A1 again. Public policy aside, vitamin B12 helps.",
    "build 7c1e22aa-90bd-4e11-8202-5550143abc09 failed",
    "call it 123e4567-e89b-12d3-a456-426614174000",
    "upgrade to 10.0.19045.3803 or v2.14.1, then text me",
    "call me on 2024-03-15 or 15.03.2024",
    "we won 108-102, then 6-4 6-2 7-5, call it luck",
    "the router is 192.168.100.200",
    "timestamp 1700000000 and order number 2025550143",
    "ISBN 978-0-306-40615-7",
    "it cost $2,025,550,143 in 2019-2020",
    "they reach 1000000 people",
    "call 1-800-273-8255 if you need to talk",
    "4111 1111 1111 1112 fails the check",
    "https://example.org/status/4111111111111111",
    "look at reddit dot com",
    "I work at example dot com",
    "icon@2x.png and lodash@4.17.21 and git@github.com:a/b",
    "write to support@example.com",
    "a 20 minute drive down a 2 way street",
    "3 cars on the road",
    "10 Downing Street said no",
    "they lost 4 straight road games",
    "I came 2nd, he took 1 first place",
    "loss went 0.6931, 0.4312",
    "scores were 12.3456, 14.2211, 15.9001",
    "PS4 2TB and M1 8GB",
    "IN 50000 years",
]


def found(text):
    return [(match.kind, text[match.start : match.end]) for match in find_patterns(text)]


@pytest.mark.parametrize(("kind", "marked"), [(kind, marked) for kind, cases in FOUND.items() for marked in cases])
def test_finds_exactly(kind, marked):
    expected = marked[marked.index("«") + 1 : marked.index("»")]
    assert found(marked.replace("«", "").replace("»", "")) == [(kind, expected)]


@pytest.mark.parametrize("text", NOTHING)
def test_near_misses(text):
    assert found(text) == []


def test_patterns_far_apart_in_a_long_text():
    filler = "nothing to see here " * 30
    text = f"{filler}call 5550143 {filler}ana at gmail dot com {filler}LS6 2QT"
    assert found(text) == [("phone", "5550143"), ("email", "ana at gmail dot com"), ("postcode", "LS6 2QT")]
