import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.journal.merging import merged


@pytest.mark.parametrize(
    ("before", "first", "second", "both"),
    [
        ("A. B. C.", "A! B. C.", "A. B. C?", "A! B. C?"),
        ("A. B. C.", "A. C.", "A. B. C. D.", "A. C. D."),
        ("It is red.", "It is blue.", "It is green.", "It is blue.\nIt is green."),
        ("A. B. C.", "A. C.", "A. Bee. C.", "A. Bee.\nC."),
        ("- a", "- a\n- b", "- a\n- c", "- a\n- b\n- c"),
        ("", "One.", "Two.", "One.\nTwo."),
        ("", "Same. One.", "Same. Two.", "Same. One.\nTwo."),
        ("A.\n\nB.", "", "A.\n\nB.\n\nC.", "C."),
        ("See [[x|St. Ives]].", "See [[x|St. Ives]] now.", "Go. See [[x|St. Ives]].", "See [[x|St. Ives]] now.\nGo."),
    ],
)
def test_two_edits_are_joined(before, first, second, both):
    assert merged(before, first, second) == both


_EDITS = st.lists(
    st.tuples(st.integers(0, 30), st.sampled_from(["", " ", ". ", "\n", "\n\n"]), st.booleans()), max_size=6
)


def _edited(words, edits, mark):
    words = list(words)
    for number, (place, ending, replaces) in enumerate(edits):
        words[place : place + replaces] = [f" {mark}{number} {ending}"] if ending else []
    return "".join(words).strip()


@given(_EDITS, _EDITS)
def test_no_word_is_lost_unless_someone_took_it_out(firsts, seconds):
    words = [f"w{number} " + ("", ". ", "\n")[number % 7 % 3] for number in range(30)]
    before, first, second = "".join(words).strip(), _edited(words, firsts, "a"), _edited(words, seconds, "b")
    had, one, other = (set(text.split()) - {"."} for text in (before, first, second))

    assert set(merged(before, first, second).split()) >= (one & other) | (one - had) | (other - had)


def test_texts_of_very_many_sentences_are_joined_by_their_lines():
    long = "a. " * 5_000

    assert merged(f"x\n{long}\ny", f"X\n{long}\ny", f"x\n{long}\nY") == f"X\n{long}\nY"
