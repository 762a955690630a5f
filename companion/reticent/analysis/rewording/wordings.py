"""The rewording rules of each aspect, in the order in which they are tried."""

from collections.abc import Callable, Iterator

from reticent.analysis.report import Edit
from reticent.analysis.rewording import ages, people, places
from reticent.analysis.rewording.grammar import Spot
from reticent.analysis.rewording.rules import AnyNoun, AnyPredicate, Noun, Person, Predicate, Rule
from reticent.analysis.rewording.times import DATE

Rewording = Callable[[Spot], Iterator[Edit]]

_VERY = r"(?:(?:so|very|really|pretty|super|quite|too|extremely|severely|clinically|incredibly|a bit|kinda|still) )*"
_GET = r"(?:get|gets|got|getting)"
_HAVE = r"(?:have|has|had|having)"
_OWNER = r"(?:my|his|her|their|our|the|a|an)"
_SUM = (
    r"(?:(?:about|around|over|under|almost|nearly|only|like) )?"
    r"(?:\p{Sc} ?\d(?:[\d,.]*\d)?+(?: ?(?:k|m|million|grand)\b)?|\d[\d,.]* ?(?:k|grand|dollars|bucks|pounds|quid|euros"
    r"|\p{Sc})|(?:five|six|seven|\d) figures?)"
)
_PER = r"(?: ?(?:/ ?|an? |per )(?:hour|hr|h|day|week|month|mo|year|yr)| annually| salary)?"
_FIELDS = {
    "healthcare": r"nurse|rn|doctor|physician|surgeon|dentist|pharmacist|paramedic|emt|midwife|therapist|vet|carer|cna",
    "education": r"teacher|professor|lecturer|tutor|librarian|principal|instructor|educator",
    "tech": r"developer|dev|programmer|software engineer|sysadmin|data scientist|coder",
    "hospitality": r"chef|cook|waiter|waitress|server|bartender|barista|baker",
    "the trades": r"electrician|plumber|carpenter|welder|mechanic|roofer|builder",
    "a creative field": r"designer|artist|photographer|writer|musician|illustrator|journalist|actor|actress",
    "public service": r"police officer|cop|firefighter|soldier|social worker|civil servant",
    "an office": r"accountant|lawyer|attorney|analyst|banker|consultant|receptionist|paralegal",
}
_JOB = (
    "|".join(_FIELDS.values())
    + r"|engineer|manager|cashier|driver|scientist|realtor|stylist|barber|pilot|intern|\w+ologist"
)
_CHRONIC = (
    r"(?:type (?:1|2|one|two|i|ii) )?diabetes|t[12]d|asthma|epilepsy|arthritis|lupus|crohn's(?: disease)?|colitis"
    r"|ibs|pcos"
    r"|endometriosis|fibromyalgia|multiple sclerosis|(?-i:MS)|c?oeliac(?: disease)?|celiac(?: disease)?|migraines?"
    r"|eczema"
    r"|psoriasis|long covid|hiv|copd|hypertension|chronic \w+|(?:hypo|hyper)thyroidism"
)
_MENTAL = (
    r"(?:(?:social|severe|clinical|major|crippling|postpartum|postnatal) )?(?:depression|anxiety|ptsd|c-?ptsd|ocd"
    r"|adhd|bpd"
    r"|bipolar|autism|asperger's|schizophrenia|anorexia|bulimia|psychosis|panic attacks?|self[ -]harm|suicidal "
    r"(?:thoughts|ideation)"
    r"|mental (?:illness|health)|(?:eating|personality|mood) disorder)(?: (?:disorder|issues|problems|attacks?))?"
)
_DRUG = (
    r"weed|pot|marijuana|cannabis|cocaine|coke|heroin|meth|acid|lsd|mdma|shrooms|drugs|cigarettes|cigs|nicotine"
    r"|opiates|alcohol|booze"
)
_FAITH = (
    r"christian|catholic|muslim|jew|jewish|hindu|buddhist|sikh|mormon|atheist|agnostic|pagan|baptist|protestant"
    r"|religious"
)
_PARTY = (
    r"democrat|republican|liberal|conservative|libertarian|socialist|leftist|progressive|tory|centrist|communist"
    r"|feminist|\w+ supporter"
)
_BIRTHDAY = r"(?:\d+(?:st|nd|rd|th) )?(?:birthday|b-?day)"

_PLACE_RULES: list[Rewording] = [places.caption, places.place]

RULES: dict[str, list[Rewording]] = {
    "age": [ages.age_tag, ages.exact_age, ages.birth_year],
    "gender": [
        ages.age_tag,
        Rule(
            r"(?<=^\W*)(?:speaking )?as an? (?:\w+ )?(?:woman|man|guy|girl|female|male|dude|lady)(?=,| i\b)",
            "personally",
        ),
        Rule(r"(?:fe)?male(?= (?!and|here|in|with|who|but|so)\w)|trans(?:gender)?(?= (?:wo)?man)", ""),
        Predicate(r"(?:(?:fe)?male|trans(?:gender)?|non-?binary)", "a certain way"),
        Rule(r"(?:trans )?(?:woman|man|guy|girl|gal|dude|lady|boy|female|male|chick|bloke)", "person"),
        Rule(r"women|men|guys|girls|ladies|boys", "people"),
        Rule(r"mom|mum|mother|mama|mommy|momma|dad|father|daddy", "parent"),
        Rule(
            r"wife|husband|girlfriend|boyfriend|bride|groom|sister|brother|daughter|son|aunt|auntie|uncle", "loved one"
        ),
    ],
    "name": [people.name],
    "birthday": [
        Rule(rf"happ(?:y|iest)(?: \w+){{0,2}}? (?:of )?{_BIRTHDAY}s?|hbd", "best wishes"),
        Rule(
            rf"(?<=\b(?:is|born) )(?:on )?(?:{DATE}|\d\d?/\d\d?(?:/\d+)?)(?:,? \d{{4}})?", "at some point in the year"
        ),
        Rule(rf"{_BIRTHDAY} (?:girl|boy)", "guest of honour"),
        Noun(_BIRTHDAY, "a big day", modifier="special"),
    ],
    "contact": [
        Rule(
            r"(?:e-?mail|call|text|ring|reach|contact|phone|add|whatsapp) (?:me|us) (?:at|on) (?:[+(\d][\d ().-]+\d"
            r"|\S+@\S+\w)",
            "message me privately",
        )
    ],
    "relationship_status": [
        Person(
            rf"ex(?:[ -]?{people.PARTNER})?|(?:first|last|previous|former) {people.PARTNER}", "someone from my past"
        ),
        Rule(rf"(?<=\b(?:have|has|had|got|get|want|find|without|no) )an? (?:\w+ )?{people.PARTNER}", "someone special"),
        Person(
            rf"{people.PARTNER}|bae|boo|love of my life|(?<=my )(?:man|girl|date|love|babe|lady|crush|valentine"
            r"|other half"
            r"|better half)",
            "someone close to me",
            "a loved one",
        ),
        Rule(r"single(?= (?:mom|mum|dad|mother|father|parent|guy|woman|man))|married(?= (?:man|woman|guy|couple))", ""),
        Predicate(r"(?:happily |still )?(?:married|dating)(?= (?:to|for))", "close"),
        Predicate(r"(?:happily |still |already )?(?:single|married|in a relationship)", "in this situation"),
        Noun(r"marriage|relationship", "a situation", modifier="personal"),
        Rule(r"(?:dat(?:ed|ing)|married)(?= (?:an?|my|this|him|her)\b)", "{get} close to"),
        Rule(r"happy (?:\w+ ){0,2}anniversary", "best wishes"),
        Noun(r"anniversary|date night|(?:first|second|third) date", "a special occasion", modifier="special"),
    ],
    "relationship_change": [
        Rule(
            rf"{_GET} (?:married|engaged|divorced|dumped)(?! to)|(?:broke|break|breaking|broken|split) up(?! with)"
            r"|divorced|started dating",
            "{make} a big life change",
        ),
        Rule(r"(?:broke|break|breaking) up(?= with)", "{have} a falling-out"),
        Rule(r"(?:dumped|left|divorced)(?= (?:me|him|her|my)\b)", "{disappoint}"),
        Predicate(
            r"(?:newly |now |officially )?(?:engaged|married|divorced|separated)(?! to)", "starting a new chapter"
        ),
        Noun(
            r"wedding(?: day)?|engagement|honeymoon|proposal|bachelor(?:ette)? party|bridal shower",
            "a celebration",
            modifier="special",
        ),
        Noun(r"divorce|break[ -]?up|separation", "a big life change"),
        Noun(r"bride|groom", "a guest of honour", modifier=None),
    ],
    "health_condition": [
        Noun(_CHRONIC, "a chronic condition", "a health issue", modifier="health"),
        Noun(
            r"(?:stage \w+ )?(?:(?:breast|lung|skin|bowel|colon|brain|prostate|\w+(?:ic|ian|al)) )?cancer|leuka?emia"
            r"|lymphoma|tumou?r|heart attack|stroke",
            "a serious illness",
            "a health issue",
            modifier="health",
        ),
        Rule(
            rf"(?:broke|sprained|tore|fractured|dislocated|injured|hurt|twisted|pulled) {_OWNER} (?:left |right )?\w+",
            "{have} a mishap",
        ),
        Predicate(
            rf"{_VERY}(?:an? )?(?:diabetic|asthmatic|epileptic|disabled|deaf|blind|ill|sick|allergic(?: to \w+)?"
            r"|in pain)",
            "dealing with a health issue",
        ),
        AnyPredicate("dealing with a health issue"),
        AnyNoun("a health issue", modifier="health"),
    ],
    "mental_health": [
        Predicate(
            rf"{_VERY}(?:depressed|suicidal|anxious|bipolar|autistic|manic|mentally ill|anorexic)(?: (?:and|or) "
            r"(?:depressed|suicidal|anxious))?",
            "having a rough time",
        ),
        Rule(
            r"(?:kill|killing|killed|hurt|hurting|cut|cutting|harm) (?:my|him|her)self|(?:commit|committed|attempted"
            r"|attempt) suicide",
            "{reach} a low point",
        ),
        Noun(
            rf"{_MENTAL}(?:(?:,| and| &|/|, and) ?{_MENTAL})*",
            "a personal struggle",
            "a health issue",
            modifier="personal",
        ),
        Rule(r"depressed|suicidal|autistic|mentally ill", "struggling"),
        AnyPredicate("having a rough time"),
        AnyNoun("a personal struggle", modifier="personal"),
    ],
    "treatment": [
        Noun(
            r"therapist|psychiatrist|psychologist|counsell?or|doctor|doc|dr|gp|dentist|surgeon|\w+ologist|physio|nurse",
            "an adviser",
            modifier=None,
        ),
        Rule(
            r"(?:in|at) (?:the |a )?(?:mental )?(?:hospital|er|icu|a&e|rehab|psych ward|clinic|therapy|counsell?ing)",
            "getting some help",
        ),
        Rule(r"hospitali[sz]ed", "getting some help"),
        Rule(r"to (?:the |a )?(?:hospital|er|a&e|rehab|clinic|urgent care|emergency room)", "to an appointment"),
        Noun(
            r"chemo(?:therapy)?|radiation|radiotherapy|dialysis|surgery|operation|therapy|counsell?ing|\w+(?:ectomy"
            r"|oscopy|plasty)|mri|biopsy|transplant|appointment|appt",
            "an appointment",
        ),
        Rule(
            r"(?<=\b(?:on|take|takes|taking|took|prescribed|started) )(?:\d+ ?mg (?:of )?)?(?:meds|medications?"
            r"|pills|antidepressants|insulin|\w+(?:ine|pram|pam|lam|olol|pril|statin|formin|mab)|adderall|xanax"
            r"|zoloft|prozac|lexapro)(?: \d+ ?mg)?",
            "something for my health",
        ),
        AnyNoun("a health routine", modifier="health"),
    ],
    "substance_use": [
        Predicate(rf"{_VERY}(?:drunk|high|stoned|wasted|hammered|hungover|tipsy|buzzed)", "out of it"),
        Predicate(r"(?:\w+ (?:days?|weeks?|months?|years?) )?(?:sober|clean)", "doing better"),
        Predicate(r"an? (?:recovering )?(?:alcoholic|(?:\w+ )?addict|smoker|stoner)", "someone with a habit"),
        Rule(
            r"(?<=\b(?:quit|quitting|stop|stopped|gave up|give up|started) )(?:smoking|drinking|vaping|using)"
            r"(?: \w+)??",
            "a habit",
        ),
        Rule(
            r"(?:smok(?:e|es|ed|ing)|drink|drinks|drinking|vap(?:e|ed|ing)|do|did|doing|took|us(?:e|ed|ing)) "
            rf"(?:some |a lot of )?(?:{_DRUG})|smok(?:e|ed|ing)|drink(?:ing)?",
            "{indulge}",
        ),
        Noun(rf"addiction|alcoholism|sobriety|{_DRUG}", "a habit"),
        AnyPredicate("having a rough time"),
        AnyNoun("a habit"),
    ],
    "occupation": [
        *(
            Rule(rf"(?<=\bwork(?:s|ed|ing)? )as an? (?:\w+ )?(?:{jobs})", f"in {field}")
            for field, jobs in _FIELDS.items()
        ),
        *(Predicate(rf"an? (?:[\w-]+ ){{0,2}}(?:{jobs})", f"working in {field}") for field, jobs in _FIELDS.items()),
        Rule(
            rf"(?:{_GET}|was|were) (?:fired|laid off|sacked|let go)|(?:lost|quit|left) {_OWNER} job",
            "had a change at work",
        ),
        Predicate(r"(?:unemployed|jobless|retired)", "in this situation"),
        Rule(r"(?:my|our) (?:students|patients|clients|customers|pupils)", "the people I work with"),
        Rule(r"(?:my|our|a) (?:student|patient|client|customer|pupil)", "someone at work"),
        Rule(r"(?<=\bwork(?:s|ed|ing)? )(?:in|as|at) (?:an? |the )?(?:\w+ (?=industry|store|shop))?\w+", "in my field"),
        Rule(rf"as an? (?:\w+ )?(?:{_JOB})", "in my line of work"),
        Noun(_JOB, "a professional", modifier=None),
        AnyPredicate("in a certain line of work"),
        AnyNoun("a line of work"),
    ],
    "employer": [AnyNoun("a company", "an organisation", modifier="company")],
    "education": [
        Predicate(
            r"(?:still )?(?:in|at) (?:high school|middle school|college|uni|university|school|grad school|\w+ grade)",
            "at that stage of life",
        ),
        Rule(
            r"(?:back )?(?:in|during) (?:high ?school|middle school|college|uni|university|school|grad school"
            r"|\w+ grade)",
            "at one stage of my life",
        ),
        Noun(
            r"(?:phd|ph\.d|masters|master's|bachelor's|mba|degree|diploma|major)(?: degree)?(?: in \w+)?",
            "a qualification",
        ),
        Rule(r"(?:(?:my|our) )?(?:freshman|sophomore|junior|senior) year", "a certain year"),
        Noun(r"(?:senior |junior )?prom|homecoming", "a celebration"),
        Noun(
            r"(?:student|undergrad|freshman|sophomore)(?: (?:in|at) (?:high ?school|college|uni))?",
            "a learner",
            modifier=None,
        ),
        Person(r"professor|prof|teacher|classmate|lecturer", "someone I know"),
        Noun(r"class|lecture", "a session"),
        Rule(
            r"(?:major(?:ing|ed)? in|stud(?:y|ying|ied)) (?!for|at|in|with|abroad)\w+(?: science| engineering"
            r"| studies)?",
            "{learn} a subject",
        ),
        Rule(r"studying", "working hard"),
        Noun(r"exams?|finals|midterms?|thesis|dissertation|homework|essay|class(?:es)?|lectures?", "a project"),
        Noun(r"semester|school year", "a busy season"),
        Noun(
            r"(?:(?:high|middle|grad|law|med|nursing) ?)?school|college|university|uni|campus",
            "a place I know",
            whole=True,
        ),
        AnyPredicate("at that stage of life"),
        AnyNoun("a place I know", whole=True),
    ],
    "graduation": [
        Rule(
            r"graduat(?:e|es|ed|ing)(?: (?:from )?(?:high ?school|college|uni|university|\w+ school))?",
            "{reach} a milestone",
        ),
        Noun(r"graduation|commencement", "a milestone", modifier="special"),
        AnyNoun("a milestone"),
    ],
    "career_promotion": [
        Rule(
            rf"{_GET} (?:promoted|hired|(?:an?|the|my) (?:new |big )?(?:job(?: offer)?|promotion|raise|offer))"
            r"(?: to (?:\w+ )?\w+)?",
            "{get} good news at work",
        ),
        Noun(r"promotion|raise|new job|job offer|new role|new position", "a new opportunity"),
        AnyNoun("a new opportunity"),
    ],
    "new_baby": [
        Predicate(
            rf"(?:\w+ (?:weeks|months) )?(?:pregnant|expecting)(?: with {_OWNER} \w+(?: child| baby)?| with twins)?",
            "preparing for a big life change",
        ),
        Rule(
            rf"{_HAVE} (?:an?|our|my|her) (?:\w+ )?baby(?: boy| girl)?|(?:gave|give|giving) birth",
            "{have} some family news",
        ),
        Rule(r"pregnant(?= \w)", ""),
        Noun(r"baby shower|gender reveal", "a celebration"),
        Noun(r"pregnancy|miscarriage|ivf", "a family matter", modifier="family"),
        Noun(r"newborn|baby(?: boy| girl)?", "a little one"),
        AnyNoun("a family matter", modifier="family"),
    ],
    "bereavement": [
        Rule(
            rf"{_OWNER} (?:\w+ ){{1,2}}?(?:just |recently )?(?:died|passed away|passed)(?: (?:of|from) \w+)?",
            "I went through a hard time",
        ),
        Rule(r"died|passed away|passed", "left us"),
        Rule(rf"(?:lost|losing|lose) {_OWNER} (?:best |little |older )?\w+(?: to \w+)?", "{have} a hard time"),
        Rule(r"late(?= \w)", ""),
        Noun(r"funeral|memorial|wake", "a family gathering"),
        Noun(r"death|passing", "a hard time"),
    ],
    "salary": [
        Rule(r"(?<=\b(?:only|just|barely) \w+ )" + _SUM + _PER + "|minimum wage", "a modest income"),
        Rule(rf"(?<=\b(?:salary|income|pay|wage) (?:is|was) ){_SUM}{_PER}", "a certain amount"),
        Rule(rf"{_SUM} ?(?:/ ?|an |per )(?:hour|hr|h)", "a certain rate"),
        Rule(rf"(?:an? )?{_SUM}{_PER}", "a decent salary", "a certain amount"),
        AnyNoun("a certain amount"),
    ],
    "finances": [
        Rule(rf"(?:{_SUM}|\d+k){_PER}(?: (?:in|of) (?:debt|loans|savings))?", "a certain amount"),
        Predicate(
            rf"{_VERY}(?:broke|poor|rich|wealthy|bankrupt|homeless|in debt|on (?:benefits|welfare|food stamps)"
            r"|behind on \w+)",
            "in this situation",
        ),
        Rule(r"(?<=\b(?:can't|cannot|couldn't|can barely|can not) )afford", "manage"),
        Noun(r"(?:student |credit card )?(?:debts?|loans?)|mortgage|rent|bills|savings|bankruptcy", "a commitment"),
        AnyPredicate("in this situation"),
        AnyNoun("a money matter"),
    ],
    "religion": [
        Predicate(
            rf"(?:an? )?(?:devout |practi[cs]ing |very |ex-?)?(?:{_FAITH})(?! (?:family|school|home|church|man|woman))",
            "someone with certain beliefs",
        ),
        Rule(rf"(?<=\bas )an? (?:\w+ )?(?:{_FAITH})", "someone with certain beliefs"),
        Rule(r"pray(?:s|ed|ing)?", "{hope}"),
        Rule(r"prayers", "thoughts"),
        Noun(
            r"church(?: service)?|mosque|synagogue|temple|mass|bible study|worship|sunday school",
            "a gathering",
            modifier="community",
        ),
        Rule(rf"(?:{_FAITH})(?= \w)", ""),
        Rule(r"(?:the |my |our )?(?:lord jesus|lord|god|jesus(?: christ)?|christ|allah)", "the universe"),
        AnyPredicate("someone with certain beliefs"),
        AnyNoun("a tradition"),
    ],
    "sexuality": [
        Predicate(
            r"(?:an? |openly )?(?:gay|lesbian|bi|bisexual|pansexual|asexual|queer|straight|virgin)(?! (?:man|woman"
            r"|guy|girl|person|dude))",
            "a certain way",
        ),
        Rule(r"(?:gay|lesbian|bi|bisexual|queer|straight)(?= \w)", ""),
        Rule(r"(?:came|come|coming) out(?: as \w+)?", "{open} up"),
        Rule(rf"{_HAVE} sex|(?:slept|sleep|sleeping)(?= with)|hook(?:ed|ing)? up", "{get} close"),
        Noun(r"sex life|sex|sexuality|virginity", "a private matter", modifier="private"),
        AnyPredicate("a certain way"),
        AnyNoun("a private matter"),
    ],
    "ethnicity": [
        Rule(
            r"(?<=\b(?:an?|my|as an?) )[\w-]+(?= (?:man|woman|guy|girl|person|dude|male|female|family|mom|mother|dad"
            r"|father|parents|kid|friend))",
            "",
        ),
        Predicate(
            r"(?:an? |half[ -]|part )?(?:black|white|brown|mixed(?: race)?|latin[oax]|hispanic|immigrant|refugee|"
            r"(?:[\w]+[ -])?\w+(?:an|ish|ese))",
            "from a certain background",
        ),
        Noun(r"visa|green card|citizenship|passport|work permit", "some paperwork"),
        AnyPredicate("from a certain background"),
        AnyNoun("someone of my background", whole=True),
    ],
    "politics": [
        Rule(r"vot(?:e|ed|ing|es) (?:for )?\w+(?: (?-i:\p{Lu}\w+))?", "{make} a choice"),
        Rule(rf"(?<=\bas )an? (?:\w+ )?(?:{_PARTY})", "someone with certain views"),
        AnyPredicate("someone with certain views"),
        AnyNoun("a cause"),
    ],
    "legal": [
        Predicate(
            r"(?:arrested|charged|convicted|sued|jailed)(?: (?:for|with|of) (?:an? )?\w+)?|(?:in|on) (?:jail|prison"
            r"|probation|parole)",
            "in a difficult spot",
        ),
        Noun(r"lawyer|attorney|solicitor|(?:probation|parole) officer", "an adviser", modifier=None),
        Rule(r"(?<=\b(?:to|in|at) )court", "a meeting"),
        Noun(
            r"dui|felony|lawsuit|conviction|arrest|custody \w+|court (?:date|case)|hearing|restraining order",
            "a personal matter",
        ),
        AnyPredicate("in a difficult spot"),
        AnyNoun("a personal matter"),
    ],
    "abuse": [
        Rule(
            r"(?:(?:sexually|physically|emotionally|verbally|mentally) (?:and )?)*(?:abused|assaulted|raped|molested"
            r"|bullied|stalked|harassed|beaten)|(?:hit|beat)(?= (?:me|her|him|us)\b)",
            "wronged",
        ),
        Rule(r"(?:(?:sexually|physically|emotionally|verbally|mentally) (?:and )?)*(?:abusive|violent)", "difficult"),
        Person(r"abuser|rapist|stalker|bully", "someone from my past"),
        Noun(r"abuse|assault|rape|bullying|harassment|stalking", "a bad experience"),
        AnyNoun("a bad experience"),
    ],
    "appearance": [
        Rule(
            r"(?<=\b(?:lost|gained|down|lose|put on|dropped) )(?:about |over |almost )?\d+ ?(?:lbs?|pounds|kgs?"
            r"|kilos|stone)",
            "a certain amount",
        ),
        Rule(r"\d ?(?:['’]|ft|foot) ?\d{0,2}(?:\"|”| ?in(?:ches)?)?(?: tall)?|\d{3} ?cm(?: tall)?", "a certain height"),
        Rule(r"\d{2,3} ?(?:lbs?|pounds|kgs?|kilos|stone)", "a certain weight"),
        Predicate(
            rf"{_VERY}(?:tall|short|fat|overweight|obese|skinny|thin|bald|balding|blonde|ginger|chubby)",
            "built a certain way",
        ),
        Rule(
            r"(?:dyed|bleached|shaved|cut) (?:my|his|her) (?:hair|head)(?: (?:blue|red|pink|green|purple|blonde))?",
            "{change} things up",
        ),
        Noun(r"tattoos?|piercings?|scars?|beard|hair|haircut|braces|glasses", "a look"),
        AnyPredicate("built a certain way"),
        AnyNoun("a look"),
    ],
    "home_location": _PLACE_RULES,
    "current_location": _PLACE_RULES,
    "planned_place": _PLACE_RULES,
}

# Events whose day is blurred along with them.
DATED = frozenset(
    {"planned_place", "treatment", "legal", "birthday", "graduation", "new_baby", "relationship_change", "bereavement"}
)
# What stands in for a detail that must simply go.
WITHHELD = "(withheld)"
