"""Words that only say what an ability looks like. A narrow list of verbs leads into them."""

import re

from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.phrases import CONDITIONS, phrase
from roundkeeper.server.converting.grammar.rules import Grammar

RULES: Grammar[Draft] = Grammar()
_RULE_WORDS = (
    "a an the of and or but nor if unless except only provided while when whenever until that which"
    " who it its itself is are be has have can can't must may not no to in on at by for from with"
    " within each every all any once twice again instead also then half double extra damage"
    " save attack attacks action turn round advantage disadvantage creature creatures target"
    " targets darkness fog everyone everything anyone anything those them permanent permanently"
    " prey victim victims foe foes enemy enemies ally allies terrain"
)
phrase("look", rf"(?!(?:{'|'.join((*_RULE_WORDS.split(), *CONDITIONS))})\b)[a-z-]{{2,20}}")
phrase("comma", r"(?<=ing|ful|ous|ble|cal|ive|ant|ent),|,(?! [a-z-]{1,20}ing\b)")
"""One between adjectives. It does not bring in a deed, as in "a howl, deafening foes"."""
phrase("noun", r"<look>(?:<comma>? <look>){0,3}(?: and (?![a-z-]{1,20}s\b)<look>(?= in |$|,))?")
phrase(
    "looks",
    "(?:an? |(?:one of )?its )?<noun>(?: (?:(?:laced|filled) with|of|with) <noun>)?"
    "(?: from its <look>)?",
)
"""What something looks like, such as "a blast of freezing wind". No word of a rule fits in it."""
phrase("thing", "(?:the|these|this) (?:<look> ){0,2}<look>")

_EMITS = (
    "exhale breathe spit spray spew emit unleash release vomit belch expel shoot fire launch hurl "
    "throw toss fling project discharge splash blow vent scatter squirt spout lob exude radiate"
)
_GESTURES = (
    "open raise lift beat flap shake swing slam stomp stamp whirl wave clap thrash lash flare "
    "spread rattle sweep spin twirl brandish point pound smash strike"
)
_STIRS = (
    "howl roar scream shriek wail bellow screech cackle holler chitter hiss growl laugh moan chant "
    "sway thrash spin whirl rear stomp"
)
_HURTS = "tear rip rend sear burn freeze fill course seep wash wrack rack dig sink assault chill"


def _verbs(stems: str, ending: str) -> str:
    """The pattern of these verbs with an ending, however that changes their last letter."""
    return "(?:{})(?:e|[a-z](?=ing))?{}".format(
        "|".join(each.removesuffix("e") for each in stems.split()), ending
    )


phrase("manner", " (?!only|invisibly|ethereally|stealthily|safely)(?=[a-z]{3,18}ly\\b)<look>")
phrase(
    "motion",
    f"(?:{_verbs(_GESTURES, 's')}<manner>? "
    "(?:(?:on )?its (?:<look> ){0,2}<look>|the ground(?: with its <look>)?)<manner>?"
    "(?: (?:on|into|against) the ground| in a wide arc| around(?: itself)?| together)?"
    f"|{_verbs(_STIRS, 's')}(?: about| around| up)?<manner>?"
    "(?: (?:with|in) (?:rage|fury|pain|anger|anguish|glee|defiance))?)",
)
phrase("gesture", "<motion>(?: and <motion>)?")
phrase(
    "emits",
    f"(?:{_verbs(_EMITS, 's')}|can {_verbs(_EMITS, '')}|utters|sings|sends(?= out| forth)"
    "|lets (?:loose|out))(?: out| forth)?",
)
phrase(
    "gives_off",
    "SELF (?:magically )?(?:(?:<gesture>,? and )?<emits>"
    f"|(?:<gesture>|<emits> <looks>), (?:{_verbs(_EMITS, 'ing')}|sending)(?: out| forth)?)",
)
phrase(
    "bursts",
    "(?:<looks> (?:erupt|burst|explode|arc|pulse|radiate|surge|pour|billow|spray|shoot)s?"
    "(?: out| outward| forth)? from SELF(?:'s <look>)?)",
)
phrase("shines", "SELF(?:'s <look>)? (?:(?:glow|flare|pulse|crackle|blaze)s?|flashes) with <looks>")
phrase("makes_appear", "<gives_off>|SELF (?:magically )?(?:creates|conjures|calls down)")
"""What is created might be anything, so these words count only if they say where it goes."""

RULES.describes(
    "<gives_off> <looks>(?: around (?:it|itself))?$",
    "SELF(?:<manner>)? <gesture>(?:, (?:creating|causing) an? (?:<look> )?(?:shockwave|tremor))?$",
    "^SELF sends <looks> out from (?:it|itself)$",
    "^<bursts>$",
    "<looks>(?: and <look>)? swirls? (?:magically )?around SELF$",
    "^<shines>$",
    f"as (?:SELF|(?:its |the )?<look>(?: <look>)?) {_verbs(_HURTS, 's?')}"
    "(?: (?:(?:in)?to |through |over |at )?(?:it|<target>|its (?:<look> )?<look>))?$",
    "the <look> explodes in <looks> on impact$",
    "the (?:cloud|gas|spores) spreads? around corners$",
)

_MAY_LIMIT = re.compile(
    r"\d|\b(?:if|unless|when|whenever|while|until|only|or|but|after|before|once|can|can't|must|may"
    r"|that|who|creatures?|targets?|foes?|enem|all(?:y|ies)|move|teleport|leap|jump|fl[iy]|charge"
    r"|dive|burrow|swim|dash|run|land|appear|vanish|die)(?:s|es|ies|ing|y)?\b"
)


def is_a_plain_deed(words: str) -> bool:
    """Whether a sentence says what its user does, with no test, number, victim or move."""
    return words.startswith(("SELF ", "SELF's ")) and not _MAY_LIMIT.search(words)
