"""Which names are taken for one another."""

import pytest

from idoubtit.text.names import distinct


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ann", "\u0410nn"),
        ("Bob", "\u0412\u041e\u0412"),
        ("Bob", "B0b"),
        ("Bill", "BiII"),
        ("Ian", "ian"),
        ("Tom", "Torn"),
        ("Dee", "\u13a0ee"),
        ("Sam", "\U0001d5b2am"),
        ("Sam", "Sam\ufe0f"),
        ("Sam", "S\u034fam"),
        ("Sam", "Sam\U000e0fff"),
        ("Jo Jo", "Jo \u200d Jo"),
        ("Zoë", "Zo\u0451"),
        ("Tim", "Ti\u0307m"),
        ("नेहा", "ने\u0947हा"),
        ("नेहा", "न\u200dेहा"),
        ("がく", "か\u3099く"),
        ("ガク", "ｶﾞｸ"),
        ("Андрей", "АНДРЕИ\u0306"),
        ("O'Neil", "O\u2019Neil"),
    ],
)
def test_a_name_that_could_pass_for_another_is_numbered(name, twin):
    assert (distinct(twin, [name]), distinct(name, [twin])) == (f"{twin} 2", f"{name} 2")


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Rene", "René"),
        ("Ali", "Al"),
        ("Аня", "Оля"),
        ("李明", "李娜"),
        ("नेहा", "नहा"),
        ("सुमन", "समन"),
        ("கனி", "கன்"),
        ("மீனா", "மனா"),
        ("มีนา", "มานา"),
        ("นิด", "นัด"),
        ("ปอ", "ป้อ"),
        ("عُمر", "عَمر"),
        ("شمر", "سمر"),
        ("דָּן", "דֵּן"),
        ("パル", "ハル"),
        ("パル", "バル"),
        ("ダイ", "タイ"),
        ("Майя", "Маия"),
        ("Ọlá", "Ọla"),
    ],
)
def test_names_that_a_reader_can_tell_apart_are_kept(name, other):
    assert distinct(other, [name]) == other
