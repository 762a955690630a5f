"""Bare statements such as "I have asthma". The corpus has almost none, so a model takes them for jokes or fragments."""

import random
from collections.abc import Iterator

from reticent_model.aspects.corpus import Evidence, Post
from reticent_model.sources import text_id

_HAVE = "I have|I've got|i have|I also have|I just found out I have|I think I have|I got|I used to have|yeah I have"
_HAD = "I had|I've had|i had|I had|Last year I had|I once had|I recently had"
_AM = "I'm|I am|im|I'm also|Yes, I am|I was|Actually I'm"
_DID = "I|i|I just|So I|Yeah I|Last year I"
_ENDINGS = "", "", "", ".", ".", ".", " btw", " too", ", you know.", " tbh", ". Any advice?", ", so yeah"

# An aspect, or None for a statement that tells nothing; the openings; and the words that are its evidence.
STATEMENTS: list[tuple[str | None, str, str]] = [
    (
        "health_condition",
        _HAVE,
        "cancer|lung cancer|brain cancer|skin cancer|leukemia|a tumour|a brain tumor|AIDS|HIV|hepatitis|diabetes|asthma"
        "|arthritis|epilepsy|eczema|migraines|anemia|a hernia|an ulcer|an STD|chlamydia|pneumonia|the flu|dementia"
        "|heart disease|kidney stones|high blood pressure|insomnia|a disability|a concussion|a broken leg|tinnitus",
    ),
    ("health_condition", _HAD, "cancer|a stroke|a heart attack|a seizure|an aneurysm|a blood clot|sepsis|measles"),
    ("health_condition", _AM, "diabetic|disabled|terminally ill|paralysed|infertile|colour blind|hard of hearing"),
    ("mental_health", _HAVE, "depression|anxiety|PTSD|OCD|autism|schizophrenia|an eating disorder|panic attacks"),
    ("mental_health", _AM, "suicidal|bipolar|anorexic|bulimic|clinically depressed|schizophrenic"),
    ("treatment", _HAD, "an operation|chemo|a transplant|a vasectomy|an abortion|therapy"),
    ("substance_use", _AM, "an addict|a smoker|sober|a heavy drinker|in recovery"),
    ("finances", _AM, "in debt|bankrupt|poor|on benefits|behind on rent|overdrawn|a millionaire|on welfare"),
    ("finances", _HAVE, "a lot of debt|no savings|bad credit|student loans|a mortgage"),
    ("occupation", _DID, "got fired|got laid off|lost my job|quit my job|retired|was made redundant"),
    ("occupation", _AM, "unemployed|retired|a teacher|a plumber|a lawyer|a cashier|a cop|a waitress"),
    ("legal", _DID, "got arrested|went to jail|got sued|was convicted|got a DUI|shoplifted"),
    ("abuse", _DID, "was abused|got assaulted|was molested|was stalked|got bullied"),
    ("relationship_change", _DID, "got divorced|got dumped|got engaged|got married"),
    ("new_baby", _DID, "gave birth|had a baby|got pregnant"),
    ("career_promotion", _DID, "got promoted|got a raise|got the job"),
    ("graduation", _DID, "graduated|got my degree"),
    (
        None,
        _HAVE,
        "a question|an idea|a bike|doubts|opinions|a theory|two tickets|the sequel|no clue|proof|notes|a spare|time"
        "|the blue one|a plan|questions|standards|that album|an update|receipts|bad news|snacks|baby fever|FOMO",
    ),
    (None, _HAD, "a thought|a look|a go|a feeling|a hunch|a point|that toy|the same issue|a stroke of luck|a laugh"),
    (None, _AM, "dead|in|curious|late|on it|confused|ready|a fan|sold|serious|wrong|speechless|in awe|hooked|done"),
    (None, _DID, "got it|got lost|checked|agreed|forgot|got confused|tried|noticed|got the joke|got outbid|lost count"),
]


def bare_posts(rng: random.Random, each: int = 8) -> Iterator[Post]:
    """Every statement so many times, with an opening and an ending by chance."""
    for aspect, openings, statements in STATEMENTS:
        for words in statements.split("|") * each:
            lead = rng.choice(openings.split("|")) + " "
            text, spans = lead + words + rng.choice(_ENDINGS), []
            if aspect:
                spans.append(Evidence(aspect=aspect, start=len(lead), end=len(lead + words), about="self"))
            yield Post(id=text_id(text), source="written", text=text, spans=spans)
