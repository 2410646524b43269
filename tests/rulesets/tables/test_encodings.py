"""Files that are not Unicode, whose encoding is asked for and never guessed."""

import pytest

from rulesets.engine.dice import D6
from rulesets.tables.formats.encodings import NeedsEncoding
from rulesets.tables.reading import read_table


def refusal_of(content, encoding=""):
    with pytest.raises(NeedsEncoding) as caught:
        read_table(content, D6, encoding=encoding)
    return caught.value


def samples_of(content, encoding=""):
    return {sample.encoding: sample.text for sample in refusal_of(content, encoding).samples}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("½ loaf", "cp1252"),
        ("Mgła", "cp1250"),
        ("ŻÓŁW", "cp1250"),
        ("Туман", "cp1251"),
        ("Fiancé", "mac-roman"),
        ("濃い霧", "cp932"),
        ("一只狼", "gb18030"),
    ],
)
def test_a_line_is_shown_in_each_encoding_and_the_one_named_is_used(text, encoding):
    content = f"Roll,Result\n1-3,Hail\n4-6,{text}".encode(encoding)

    assert samples_of(content)[encoding] == f"4-6,{text}"
    assert [entry.text for entry in read_table(content, D6, encoding=encoding).entries] == ["Hail", text]


def test_the_line_that_is_shown_tells_the_encodings_apart():
    samples = samples_of(f"1-3,Köln\n4-6,{'Far off, ' * 40}gęsta mgła".encode("cp1250"))

    assert samples["cp1250"].endswith("Far off, gęsta mgła")
    assert samples["cp1252"].endswith("gêsta mg³a")


def test_an_encoding_that_cannot_read_the_whole_file_is_neither_offered_nor_taken():
    content = "1-3,Mgła gęsta\n4-6,Šťáva".encode("cp1250")

    assert "Line 2 is not CP1252 text" in str(refusal_of(content, "cp1252"))
    assert "cp1252" not in samples_of(content)


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("start", ["1-2,Żółw", "\ufeff1-2,Fog"])
def test_a_stray_byte_in_utf8_is_named_by_its_line_and_no_encoding_is_offered(start, ending):
    refusal = refusal_of(ending.join([start.encode(), b"3-4,Hail", b"5-6,It\x92s dry"]))

    assert str(refusal).startswith("Line 3 has a stray byte")
    assert refusal.samples == []


def test_where_a_file_may_be_either_the_samples_show_what_would_be_garbled():
    content = "1-3,Köln\n".encode() + b"4-6,\x93Dry\x94"

    assert str(refusal_of(content)).startswith("Line 2 is not UTF-8")
    assert samples_of(content)["cp1252"] == "1-3,KÃ¶ln"


def test_utf16_that_is_cut_short_is_named_by_its_line():
    refusal = refusal_of("1-3,上\n4-6,Fog".encode("utf-16")[:-1])

    assert str(refusal).startswith("Line 2 has a stray byte, which is not UTF-16")


def test_a_line_that_reads_alike_in_several_is_passed_over():
    samples = samples_of("1-3,Würger “Café” – 5 €\n4-6,Bjørn’s ætt".encode("cp1252"))

    assert samples["cp1252"] == "4-6,Bjørn’s ætt"
    assert samples["cp1250"] == "4-6,Bjřrn’s ćtt"
