"""A short fight with known numbers, for the tests of the records."""

MARKUP = "<img src=x onerror=alert(1)>Bo"
LURKER = "Lurker Xyzzy"

SWORD = {"id": "sword", "damage": "2d4", "cost": 2, "reach": 2, "held": True}
AMBUSH = {
    "rules": "five-ap",
    "name": "Ambush at dawn",
    "map": {"width": 10, "height": 8, "walls": [[5, 1], [5, 2]]},
    "creatures": [
        {
            "name": "Ana",
            "player": "red",
            "hp": 20,
            "at": [1, 3],
            "initiative": 20,
            "items": [SWORD],
        },
        {"name": "Orc", "hp": 18, "at": [2, 3], "initiative": 15, "items": [SWORD]},
        {"id": "bo", "name": MARKUP, "player": "blue", "hp": 16, "at": [1, 6], "initiative": 10},
        {"id": "lurker", "name": LURKER, "hp": 31, "at": [8, 6], "initiative": 5, "hidden": True},
    ],
}


def attack(table):
    """Ana deals 4 + 3 and the orc blocks 2. Gives the first and the last seq of the chain."""
    first = last = table.ok("act", by="red", actor="ana", action="attack", target="orc")["seq"]
    while prompts := table.view()["prompts"]:
        [(id, prompt)] = prompts.items()
        by, faces = ("red", [4, 3]) if prompt["creature"] == "ana" else ("gm", [2])
        choice = "block" if any(each["id"] == "block" for each in prompt["choices"]) else "pass"
        answer = {"faces": faces} if prompt["kind"] == "roll" else {"choice": choice}
        last = table.ok("answer", by=by, prompt=id, **answer)["seq"]
    return first, last


def play(table):
    """Leaves Ana on 17, the orc on 7 and Bo on 16, in round 2. Gives the seqs that matter."""
    seqs = {"start": table.ok("start")["seq"]}
    table.ok("set_dice", typed=True, seat="red")
    table.ok("set_dice", typed=True)
    seqs["attack"], seqs["hit"] = attack(table)
    seqs["orc's turn"] = table.end_turn()["seq"]
    seqs["struck"] = table.ok("damage", targets=["bo"], amount=9)["seq"]
    seqs["undo"] = table.ok("undo", reason="wrong target")["seq"]
    seqs["rockfall"] = table.ok("damage", targets=["ana"], amount=3, reason="rockfall")["seq"]
    for _ in range(3):
        seqs["round 2"] = table.end_turn()["seq"]
    seqs["forced"] = table.ok(
        "act", actor="bo", action="move", to=[2, 6], force=True, reason="he was ready"
    )["seq"]
    seqs["last"] = table.ok("damage", targets=["orc"], amount=6)["seq"]
    return seqs


def exported(table, seat="gm", format="jsonl"):
    piece = table.result("export", by=seat, format=format)
    text = piece["text"]
    while "next" in piece:
        piece = table.result("export", by=seat, format=format, resume=piece["next"])
        text += piece["text"]
    return text


def upload(name, text, encoding="utf-8"):
    """A file for Playwright's `set_input_files`."""
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)}


def choose_file(within, label, name, content, kind="application/octet-stream"):
    file = {"name": name, "mimeType": kind, "buffer": content}
    within.get_by_label(label, exact=True).set_input_files(file)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)
