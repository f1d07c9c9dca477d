import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reqlint.engines.keywords import KeywordReader
from reqlint.engines.similarity import Similarity, search
from reqlint.model import Term

TEXTS = [
    "The kiln shall log the firing temperature.",
    "The conveyor shall stop when the hatch opens.",
    "The panel shall show the remaining time.",
]


def test_search_puts_the_closest_text_first():
    hits = search(["Which temperatures are logged?", "opening the hatch", "zebra"], TEXTS, 2)
    assert [[hit.place for hit in each] for each in hits] == [[0], [1], []]


def test_an_alias_reads_as_its_term():
    glossary = [Term("human machine interface", aliases=("HMI",))]
    texts = ["The HMI shall dim.", *TEXTS]
    assert search(["human machine interface"], texts, 1) == [[]]
    assert search(["human machine interface"], texts, 1, glossary)[0][0].place == 0


def test_identifiers_meet_their_words():
    reader = KeywordReader()
    assert reader.keywords("the _GPSRoutePlanner_") == reader.keywords("GPS route planners")


@given(st.lists(st.text(max_size=30), max_size=6))
def test_any_texts_score_alike_both_ways_and_between_0_and_1(texts):
    similarity, places = Similarity(texts), np.arange(len(texts))
    queries, targets, scores = similarity.nearest(places, places, 3)
    assert (queries != targets).all()
    assert ((scores > 0) & (scores <= 1)).all()
    assert similarity.scores(targets, queries) == pytest.approx(scores, abs=2e-4)


def test_the_index_finds_each_twin_among_many_texts_of_common_words():
    colours = ["red", "green", "blue", "amber", "white", "black", "grey", "pink", "brown", "violet"]
    parts = ["lamp", "flag", "cable", "lever", "dial", "hatch", "seal", "belt", "pedal", "knob"]
    places = ["cab", "roof", "boot", "deck", "hold", "mast", "keel", "wing"]
    topics = [" ".join(words) for words in itertools.product(colours, parts, places)]
    texts = [f"The {subject} shall check the {topic}." for subject in ("crew", "robot") for topic in topics]
    everything = np.arange(len(texts))
    found = Similarity(texts).nearest(everything[800:], everything[:800], 1)
    assert (found.queries - 800).tolist() == found.targets.tolist() == list(range(800))


def test_identical_texts_give_a_bounded_number_of_matches():
    places = np.arange(2000)
    found = Similarity([TEXTS[0]] * 2000).nearest(places, places, 3)
    assert np.bincount(found.queries).tolist() == [3] * 2000
