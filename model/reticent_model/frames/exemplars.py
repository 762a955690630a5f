"""Chooses which of FrameNet's exemplars to train on, since a CPU has time for only a part."""

import random
from collections import Counter, defaultdict

from reticent.analysis.lexicon import word_set
from reticent_model.frames.corpus import Sentence

LONGEST = 36

# The full text is mostly news, so these frames are learnt from exemplars or not at all.
PRIVATE_LIFE = word_set(
    """Abusing Addiction Age Arrest Attack Being_born Being_employed Being_named Birth Cause_harm Cure Death
    Dead_or_alive Desiring Earnings_and_losses Education_teaching Emotion_active Emotion_directed Employing
    Experience_bodily_harm Experiencer_focus Experiencer_obj Fear Feeling Firing Forming_relationships Get_a_job
    Giving_birth Hiring Ingest_substance Intoxicants Intoxication Kinship Medical_conditions Medical_intervention
    Medical_professionals People_by_age People_by_origin People_by_religion People_by_vocation Perception_body
    Personal_relationship Quitting Rape Recovery Residence Temporary_stay Travel Visiting Wealthiness"""
)


def choose_exemplars(exemplars: list[Sentence], train: list[Sentence], count: int) -> list[Sentence]:
    """Takes turns among the lexical units, with more turns for common ones and for those of private life."""
    units = Counter((a.frame, a.unit) for s in train for a in s.annotations)
    frames = Counter(a.frame for s in train for a in s.annotations)
    by_unit = defaultdict(list)
    for sentence in exemplars:
        annotation = sentence.annotations[0]
        if len(sentence.tokens) <= LONGEST and annotation.has_roles:
            by_unit[annotation.frame, annotation.unit].append(sentence)
    units_in_frame = Counter(frame for frame, _ in by_unit)
    chance = random.Random(0)
    queue = []
    for (frame, unit), sentences in by_unit.items():
        share = 1 + 2 * min(units[frame, unit], 4) ** 0.5 + (frames[frame] > 5) + 2.5 * (frame in PRIVATE_LIFE)
        share /= units_in_frame[frame] ** 0.35
        chance.shuffle(sentences)
        queue += [(turn / share, sentence) for turn, sentence in enumerate(sentences)]
    queue.sort(key=lambda entry: entry[0])
    return [sentence for _, sentence in queue[:count]]
