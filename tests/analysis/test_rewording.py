import pytest

import reticent
from reticent.analysis.report import Edit, Finding, Span, apply_edits
from reticent.analysis.rewording.options import Detail, options
from reticent.analysis.rewording.suggest import blur_again, suggest
from reticent.analysis.windows import sentences


def finding_in(marked, aspect):
    """The span is between « and »."""
    text, start, end = marked.replace("«", "").replace("»", ""), marked.index("«"), marked.index("»") - 1
    return text, Finding(aspect, "self", 0.9, "model", (Span(start, end, text[start:end]),), "hold")


@pytest.mark.parametrize(
    ("aspect", "marked", "expected"),
    [
        ("age", "«I'm 58» now", "I'm in my fifties now"),
        ("age", "my mum is «sixty-two»", "my mum is in her sixties"),
        ("age", "I quit «at 19».", "I quit in my teens."),
        ("age", "an «18 year old» student", "a teenage student"),
        ("age", "my «3 year old» hates peas", "my little one hates peas"),
        ("age", "I was «born in 1988»", "I was born in the 80s"),
        ("gender", "Me («M27») again", "Me (20s) again"),
        ("gender", "I'm «34F», hello", "I'm in my thirties, hello"),
        ("salary", "I was «earning $87,500», sadly", "I was earning a decent salary, sadly"),
        ("gender", "«As a woman», I disagree", "Personally, I disagree"),
        ("home_location", "I grew up in «Leeds».", "I grew up in England."),
        ("home_location", "we live in «Springfield»", "we live in a city"),
        ("home_location", "we live in «Portland, ME»", "we live in Maine"),
        ("home_location", "I live at «42 Maple Street».", "I live in the area."),
        ("current_location", "Lunch @ «The Anchor» #yum", "Lunch @ a local spot #yum"),
        ("current_location", "So pretty «#nashville» #sun", "So pretty #sun"),
        ("planned_place", "flying to «Lyon» next Tuesday at 9am", "flying to France soon"),
        ("name", "Thanks, «Priya»!", "Thanks!"),
        ("name", "My friend «Omar» cooks", "A friend cooks"),
        ("name", "at «Omar's» party", "at someone's party"),
        ("relationship_status", "«My lovely husband» cooks", "Someone close to me cooks"),
        ("relationship_status", "I like «his girlfriend»", "I like someone close to him"),
        ("relationship_status", "«my wife's» car", "a loved one's car"),
        ("relationship_change", "we are «getting married»", "we are making a big life change"),
        ("relationship_change", "an «engagement» ring", "a special ring"),
        ("health_condition", "My sister «has cancer».", "My sister has a serious illness."),
        ("health_condition", "He got «stage 2 pancreatic cancer»", "He got a serious illness"),
        ("health_condition", "my «asthma» is back", "my chronic condition is back"),
        ("health_condition", "I live with «ankylosing spondylitis»", "I live with a health issue"),
        ("occupation", "I'm «an ICU nurse» and tired", "I'm working in healthcare and tired"),
        ("occupation", "I was a «falconer».", "I was in a certain line of work."),
        ("career_promotion", "«My new job» includes travel", "My new opportunity includes travel"),
        ("appearance", "I'm «6'2\"» and clumsy", "I'm a certain height and clumsy"),
        ("legal", "Rough week. «The bailiffs came». Oh well.", "Rough week. Oh well."),
        ("legal", "I was late because «they towed it unlawfully»", "I was late"),
        ("legal", "«The bailiffs came» today", "[…] today"),
    ],
)
def test_the_first_option_keeps_the_grammar(aspect, marked, expected):
    text, finding = finding_in(marked, aspect)
    (span,) = finding.spans
    sentence = next(bounds for bounds in sentences(text) if bounds[1] >= span.end)
    best = next(options(text, Detail(aspect, span.start, span.end, sentence), alone=True, english=True))
    assert apply_edits(text, best.edits) == expected


@pytest.mark.parametrize(
    ("text", "aspect", "expected"),
    [
        ("I'm 34", "age", ["I'm in my thirties"]),
        ("34F here, any advice?", "age", ["30s here, any advice?"]),
        ("I live in Denver", "home_location", ["I live in Colorado", "I live in a big city"]),
        ("my sister Dana is here", "name", ["a relative is here"]),
        ("I make $87,500", "salary", ["I make a decent salary", "I make a certain amount"]),
        ("my salary is $52k", "salary", ["my salary is a certain amount"]),
        ("I have type 1 diabetes", "health_condition", ["I have a chronic condition", "I have a health issue"]),
        (
            "I'm flying to Denver on Friday",
            "planned_place",
            ["I'm flying to Colorado soon", "I'm flying to a big city soon"],
        ),
        ("email me at ana@example.org", "contact", ["message me privately"]),
    ],
)
def test_suggestions_from_end_to_end(text, aspect, expected):
    (finding,) = (f for f in reticent.check(text).findings if f.aspect == aspect)
    assert [apply_edits(text, suggestion.edits) for suggestion in finding.suggestions] == expected
    assert not any(reticent.check(reworded).hold for reworded in expected)


@pytest.mark.parametrize(("score", "expected"), [(0.6, "an appointment"), (0.99, "a health issue")])
def test_the_surer_finding_words_what_two_share(score, expected):
    text, spans = "back from chemo", (Span(10, 15, "chemo"),)
    scores = {"health_condition": score, "treatment": 0.9}
    findings = [Finding(aspect, "self", sure, "model", spans, "hold") for aspect, sure in scores.items()]
    assert apply_edits(text, suggest(text, findings, True, lambda text: [])[1]) == f"back from {expected}"


def test_blur_all_leaves_nothing_to_warn_about():
    text = "just got back from chemo, my sister Dana is driving me to Denver on Friday"
    blurred = apply_edits(text, reticent.check(text).blur)
    assert blurred == "just got back from an appointment, a relative is driving me to Colorado soon"
    assert reticent.check(blurred).level != "warn"


@pytest.mark.parametrize("text", ["I'm in my forties and I live in Canada", "I have a cold", "I live in Colorado"])
def test_a_vague_or_trivial_detail_is_only_a_note(text):
    assert reticent.check(text).level == "note"


def test_a_vague_detail_does_not_hide_an_exact_one():
    assert reticent.check("I live in Denver, Colorado").hold
    assert reticent.check("I have a cold and epilepsy").hold


def test_a_wording_that_still_tells_is_not_offered():
    text, finding = finding_in("We moved to «Denver» last year. It snows a lot.", "home_location")

    def still_finds_the_move(reworded):
        at = reworded.find("last year")
        return [] if at < 0 else [Finding("home_location", "self", 0.9, "model", (Span(at, at + 9, "last year"),))]

    (suggested,), blur = suggest(text, [finding], True, still_finds_the_move)
    assert [suggestion.kind for suggestion in suggested.suggestions] == ["remove"]
    assert apply_edits(text, blur) == "It snows a lot."


def test_blur_all_never_empties_a_draft():
    text = "The bailiffs came. They took everything."
    spans = Span(4, 12, "bailiffs"), Span(24, 39, "took everything")
    _, blur = suggest(text, [Finding("bereavement", "self", 0.9, "model", spans, "hold")], True, lambda text: [])
    assert any(map(str.isalpha, apply_edits(text, blur)))


def test_a_second_look_adds_edits_beside_the_first_and_never_inside_them():
    text, first = "a nurse at Acme", (Edit(2, 7, "professional"),)
    blur = blur_again(text, first, lambda blurred: (Edit(2, 14, "person"), Edit(18, 22, "a company")))
    assert apply_edits(text, blur) == "a professional at a company"
