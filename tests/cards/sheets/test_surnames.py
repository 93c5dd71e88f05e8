import pytest

from cards.sheets.surnames import initial, name_order


@pytest.mark.parametrize(
    ("player", "letter"),
    [
        ("João Müller", "M"),
        ("García Márquez, Gabriel", "G"),
        ("Ana álvares", "A"),
        ("Carlos Souza Júnior", "S"),
        ("Sam Davis, Jr.", "D"),
        ("Pedro Neto", "N"),
        ("Анна Йорк", "Й"),
        ("Kai Weber 2", "W"),
        ("Cher", "C"),
        ("=1+1", ""),
        ("", ""),
    ],
)
def test_a_sheet_is_filed_under_the_last_name(player, letter):
    assert initial(player) == letter


def test_name_order_ignores_accents_and_case():
    players = ["Ana Álvares", "zoe alves", "Berg, Al", "Bo Özil", "Al Park"]
    assert sorted(sorted(players), key=name_order) == players


@pytest.mark.parametrize(
    ("player", "letter"),
    [("山田 太郎", "山"), ("山田\u3000太郎", "山"), ("ﾔﾏﾀﾞ ﾀﾛｳ", "や"), ("ジョン・スミス", "す")],
)
def test_a_japanese_name_is_filed_under_its_family_name(player, letter):
    assert initial(player) == letter
