import pytest

from reticent.analysis.language import plainly_not_english


@pytest.mark.parametrize(
    "text",
    [
        "Hoy tengo cita con mi médico y estoy muy nerviosa",
        "Je suis enceinte et j'habite à Lyon avec mon mari",
        "Ich habe heute einen Termin bei meinem Arzt",
        "Eu moro em Lisboa com minha irmã",
        "Oggi sono andato dal medico con mia sorella",
        "Ik woon in Utrecht met mijn vrouw en ik heb een hond",
        "Сегодня я иду к врачу",
        "今日は病院に行きます",
        "أنا أعيش في القاهرة",
        "Saya tinggal di Jakarta dengan istri saya",
    ],
)
def test_plainly_another_language(text):
    assert plainly_not_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "27F",
        "😀😀😀",
        "sertraline lamotrigine quetiapine",
        "moving to Los Angeles, El Paso or La Jolla",
        "my fiancé José works at a café in São Paulo",
        "I live in 東京 with my wife",
        "¯\\_(ツ)_/¯",
        "Hoy tengo cita con mi médico y estoy muy nerviosa. " * 9 + "\nI have had cancer for years and my wife knows.",
    ],
)
def test_in_doubt_it_is_english(text):
    assert not plainly_not_english(text)
