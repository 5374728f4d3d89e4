import json
import os
import subprocess
import sys
from functools import cache
from importlib.resources import files

import pytest
from msgspec.structs import replace

from glissando import shipped
from glissando_lexicon.errors import GlissandoError
from glissando_lexicon.languages import language_entries
from glissando_lexicon.languages.codes import LANGUAGES, language_of
from glissando_lexicon.languages.recipe import Recipe, any_of
from glissando_lexicon.languages.words import chosen_entries
from glissando_lexicon.pack import pack
from glissando_lexicon.spelling import base_of, labels_of

LIMIT = 20_000  # the same rules as at full size, in a fraction of the time


@cache
def entries(language):
    recipe = replace(Recipe.load(language), limit=LIMIT)
    return {entry.text: entry for entry in chosen_entries(language, recipe)}


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        (
            "de",
            "Straße groß dass muss Fußball essen Essen sie Sie Masse Maße Berlin USA E-Mail geht's",
            "strasse Strasse gross daß muß Fussball haus berlin Aber Und Außerdem fuer",
        ),
        (
            "fr",
            "c'est j'ai qu'il n'est l'on d'un s'il aujourd'hui peut-être est-ce l'eau l'homme "
            "j'arrive a à ou où cœur l'œil Paris France Allemagne Toulouse États-Unis",
            "l qu j l'et d'ont l'haut j'eau etre tres ca coeur france allemagne EU",
        ),
        (
            "es",
            "también esta está que qué el él año España Madrid del hola",
            "tambien aqui dia despues españa Además DEL",
        ),
        (
            "ru",
            "Москва России США СССР ещё еще все всё что-то из-за какой-нибудь Нью-Йорке вера Вера",
            "москва сша нибудь нью Украинский the",
        ),
        ("el", "της ένας Ελλάδα προϊόν", "τησ ένασ ελλάδα the"),
        ("tr", "için ışık İstanbul İstanbul'da Türkiye", "istanbul Istanbul ıı"),
        ("cs", "i v Praha Německo", "I V"),
        ("vi", "ma má mà", ""),
        ("hi", "है नहीं हिंदी", "the"),
    ],
)
def test_words_are_written_as_people_write_them(language, right, wrong):
    assert set(right.split()) - entries(language).keys() == set()
    assert set(wrong.split()) & entries(language).keys() == set()
    assert len(entries(language)) <= LIMIT
    assert pack(entries(language).values())


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "sie Sie Straße"),
        ("fr", "de c'est j'ai peut-être l'eau"),
        ("ru", "что что-то из-за Нью-Йорк"),
    ],
)
def test_frequencies_are_in_order(language, words):
    weights = [entries(language)[word].weight for word in words.split()]
    assert weights == sorted(weights, reverse=True)


@pytest.mark.parametrize(
    ("language", "layout"),
    [("de", "qwertz"), ("fr", "azerty"), ("es", "spanish"), ("ru", "russian")],
)
def test_every_word_can_be_swiped_on_its_layout(language, layout):
    keys = json.loads((shipped.MODELS / f"layouts/{layout}.json").read_bytes())["keys"]
    labels = {key["label"] for key in keys}
    letters = set(labels_of("".join(entries(language))))  # the layout has no key for it
    assert {letter for letter in letters - labels if base_of(letter) not in labels} == set()


@pytest.mark.parametrize(
    ("language", "offensive", "innocent"),
    [
        ("de", "Arschloch ficken Schlampe fuck", "dick Marsch Nachttischlampe Fichte Broschüren"),
        ("fr", "putain connard l'enculé fuck", "député culture concert habite baiser technique"),
        ("es", "puta mierda gilipollas fuck", "disputa reputada artículo pollo follaje"),
        ("ru", "блядь хуй пиздец заебал", "хлеб рубля себе страхует сукно жидкость Херсон требует"),
        ("sv", "fucking", "slut"),
    ],
)
def test_offensive_patterns_spare_their_neighbours(language, offensive, innocent):
    recipe = Recipe.load(language)
    caught, spared = any_of(recipe.offensive), any_of(recipe.inoffensive)
    words = f"{offensive} {innocent}".lower().split()
    marked = [word for word in words if caught.fullmatch(word) and not spared.fullmatch(word)]
    assert marked == offensive.lower().split()


def test_entries_carry_the_mark():
    assert entries("de")["Arschloch"].offensive
    assert not entries("de")["dick"].offensive


def test_every_recipe_is_for_a_language_and_loads():
    for path in (files("glissando_lexicon.languages") / "recipes").iterdir():
        if (name := path.name.removesuffix(".toml")) != "defaults":
            assert name in LANGUAGES
            Recipe.load(name)


def test_the_words_do_not_depend_on_the_order_of_sets():
    script = (
        "from glissando_lexicon.languages import words;"
        "recipe = words.Recipe.load('ru'); recipe.limit = 3000;"
        "print(ascii(words.chosen_entries('ru', recipe)))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("code", "language"),
    [("DE", "de"), ("de-DE", "de"), ("pt_BR", "pt"), ("no", "nb"), ("hr", "sh")],
)
def test_codes_are_taken_as_people_type_them(code, language):
    assert language_of(code) == language


@pytest.mark.parametrize("code", ["zh", "ja", "ko-KR", "xx", "", "../de", "defaults", "a\nb"])
def test_other_codes_are_refused_with_those_that_work(code):
    with pytest.raises(GlissandoError, match=r"\A[^\n]* de, el, en, es, [^\n]*vi\Z"):
        language_entries(code)
