"""Everyday words for aspects and for FrameNet's roles. A role that is not listed here is never shown."""

from reticent.analysis.lexicon import word_set

# What to call an aspect's fact, and the roles that pick it out of a finding's words.
# Aspects whose words are the person ("my wife") are left out: the parse has nothing to add.
FACTS: dict[str, tuple[str, tuple[str, ...]]] = {
    "health_condition": ("condition", ("Ailment", "Affliction")),
    "mental_health": ("condition", ("Ailment", "Affliction")),
    "treatment": ("treatment", ("Medication", "Treatment", "Substance")),
    "substance_use": ("habit", ("Addictant",)),
    "graduation": ("milestone", ()),
    "career_promotion": ("job news", ()),
    "new_baby": ("news", ()),
    "bereavement": ("loss", ()),
    "relationship_change": ("news", ()),
    "age": ("age", ("Age",)),
    "birthday": ("birthday", ()),
    "occupation": ("job", ("Position",)),
    "employer": ("employer", ("Employer", "Place_of_employment")),
    "education": ("studies", ("Subject",)),
    "salary": ("income", ("Earnings", "Compensation")),
    "finances": ("money", ()),
    "religion": ("faith", ()),
    "politics": ("politics", ()),
    "ethnicity": ("background", ()),
    "sexuality": ("sexuality", ()),
    "appearance": ("looks", ()),
    "legal": ("legal matter", ()),
    "abuse": ("what happened", ()),
    "home_location": ("home", ("Location", "Goal")),
    "current_location": ("place", ("Location",)),
    "planned_place": ("going to", ("Goal",)),
    "positive_emotion": ("feeling", ()),
    "negative_emotion": ("feeling", ()),
}

# Roles of the person whom a fact is about.
PERSON_ROLES = word_set(
    """Patient Experiencer Protagonist Person Entity Owner Resident Guest Traveler Self_mover Driver Theme
    Employee Earner Student Member Ingestor Addict Mother Child Partner_1 Partners Victim Suspect Defendant
    Prisoner Recipient Borrower Buyer Agent Cognizer Speaker Evaluee Participant Participant_1"""
)

# Frames whose targets are people, which tell "my sister" from "my hair".
PERSON_FRAMES = word_set(
    """Kinship Personal_relationship People People_by_age People_by_vocation People_by_residence Leadership
    Medical_professionals Residence Education_teaching Being_employed Collaboration"""
)

DETAILS = {
    "Time": "when",
    "Duration": "how long",
    "Frequency": "how often",
    "Place": "where",
    "Location": "where",
    "Place_of_employment": "where",
    "Institution": "where",
    "Employer": "employer",
    "Position": "job",
    "Subject": "subject",
    "Body_part": "part of the body",
    "Affliction": "condition",
    "Charges": "charge",
    "Co_resident": "with",
    "Abuser": "by",
    "Assailant": "by",
    "Perpetrator": "by",
}
