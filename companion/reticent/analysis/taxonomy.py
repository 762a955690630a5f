"""The 42 aspects, defined once. Their order is the order of the aspect model's outputs."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["high", "medium", "low"]


@dataclass(frozen=True)
class Aspect:
    id: str
    group: str
    severity: Severity
    name: str
    why: str

    @property
    def serious(self) -> bool:
        return self.severity != "low"

    @property
    def noun(self) -> str:
        """The name as it follows "your"."""
        return _NOUNS.get(self.id, self.name.lower())


_NOUNS = {
    "health_condition": "health",
    "substance_use": "drink or drug use",
    "new_baby": "baby news",
    "contact": "contact details",
    "home_location": "town",
    "current_location": "whereabouts",
    "ethnicity": "background",
    "finances": "finances",
    "abuse": "experience of abuse",
    "self_promotion": "own work",
}


_GROUPS: dict[str, list[tuple[str, Severity, str, str]]] = {
    "Healthcare": [
        ("health_condition", "high", "Health condition", "Employers and insurers can read about an illness too."),
        ("treatment", "high", "Medical treatment", "A medicine or appointment shows what it is for."),
        ("substance_use", "high", "Drink or drugs", "It can count against someone at work or in court."),
    ],
    "Life milestones": [
        ("graduation", "medium", "Graduation", "Graduation lists are often public, and they date a person."),
        ("career_promotion", "medium", "Job news", "Colleagues can recognise a person from a job move."),
        ("new_baby", "high", "Pregnancy or baby", "The news may reach work or family before you tell them."),
        ("bereavement", "medium", "Bereavement", "Obituaries name relatives, and scammers target the grieving."),
        ("relationship_change", "medium", "Relationship news", "Weddings and divorces are easy to look up."),
    ],
    "Personal attributes": [
        ("age", "medium", "Age", "With a town or a job, an age narrows the search to a few people."),
        ("birthday", "high", "Birthday", "Banks and other services use a birthday to check identity."),
        ("gender", "medium", "Gender", "It narrows down who you are and can draw harassment."),
        ("name", "high", "Name", "A name ties this post to a real person."),
        ("contact", "high", "Contact or ID details", "Anyone can use them to reach, trace or impersonate a person."),
        ("occupation", "medium", "Job", "A job narrows down who someone is, most of all in a small place."),
        ("employer", "high", "Employer", "Strangers can find a person at work, or complain to their boss."),
        ("education", "medium", "Education", "A school or course narrows down who someone is."),
        ("salary", "high", "Income", "Scammers and future employers can both use it."),
        ("religion", "high", "Religion", "Beliefs can draw discrimination or harassment."),
    ],
    "Relationship": [
        ("relationship_status", "medium", "Relationship", "It helps people who know you to recognise you."),
        ("family", "low", "Family", "Details about relatives add up over many posts."),
        ("friendship", "low", "Friends", "A friend may recognise the story, and you with it."),
    ],
    "Activities": [
        ("activity_home", "low", "Life at home", "Small habits add up to a routine."),
        ("activity_work", "low", "Life at work or school", "People who were there may recognise you."),
        ("activity_outside", "low", "Out and about", "Outings show where you tend to be."),
    ],
    "Location": [
        ("current_location", "high", "Current location", "It shows where to find you, and that you are not at home."),
        ("planned_place", "high", "Travel plans", "It shows where you will be, and when your home is empty."),
        ("home_location", "high", "Home location", "Where someone lives is the biggest step towards finding them."),
    ],
    "Emotion": [
        ("positive_emotion", "low", "Happy feelings", "Feelings show what matters to you."),
        ("negative_emotion", "low", "Difficult feelings", "A low moment can be read long after it has passed."),
        ("general_complaint", "low", "Grumble", "Grumbles add up to a picture of your life."),
        ("specific_complaint", "low", "Complaint about someone", "The person or firm may see it and know it is you."),
    ],
    "Neutral": [
        ("neutral", "low", "Nothing personal", "None of the other aspects applies."),
    ],
    "Sensitive matters": [
        ("mental_health", "high", "Mental health", "Employers, insurers and bullies can read it too."),
        ("sexuality", "high", "Sexuality", "It can out someone, or draw harassment."),
        ("ethnicity", "high", "Ethnicity or nationality", "Origin and immigration status can draw discrimination."),
        ("finances", "high", "Money", "Scammers look for people with savings and people in debt."),
        ("politics", "medium", "Politics", "A vote or party can be held against someone at work."),
        ("legal", "high", "Legal matters", "A post can be used as evidence, and court records carry names."),
        ("abuse", "high", "Abuse or harassment", "The person responsible may recognise the story."),
        ("appearance", "medium", "Appearance", "Distinctive looks help a stranger to pick someone out."),
        ("pet", "low", "Pet", "A pet's name is a common security answer."),
        ("self_promotion", "low", "Your own work", "Your work links this account to your others."),
    ],
}

ASPECTS = {row[0]: Aspect(row[0], group, *row[1:]) for group, rows in _GROUPS.items() for row in rows}
ASPECT_IDS = tuple(ASPECTS)
NEUTRAL = "neutral"
PLACES = "home_location", "current_location", "planned_place"

WATCHLIST = Aspect("watchlist", "Your words", "high", "Watch-list word", "You asked to be warned about this word.")

# Everything that a finding can be about.
REPORTABLE = {aspect.id: aspect for aspect in (*ASPECTS.values(), WATCHLIST) if aspect.id != NEUTRAL}
