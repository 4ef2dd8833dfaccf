"""Making a game of one's own with no JSON: the kit, a new tile, modes, and a breed for a whole pack."""

import json
import unittest

from driver import App, WindowTest, cli, until, xdotool
from editor import Editor, write_level

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", ".": "space"}
ROOM = ["#########", "#.......#", "#.......#", "#......>#", "#########"]
PLAYER = [{"at": [1, 1]}]


class OwnGame(WindowTest):
    def test_a_key_a_door_and_a_tile_of_its_own(self):
        path = write_level(self.folder / "vault.spoor", ROOM, goal="escape", players=PLAYER)
        pack = self.folder / "vault.spoorpack"
        with Editor(path, size=(9, 5)) as app:
            app.stroke((4, 2), (4, 3))
            app.click("Kit", "push button")
            app.press("Red door", "push button")
            app.stroke((4, 1))
            app.expect("Impossible")
            app.press("Red key", "push button")
            app.stroke((1, 3))
            app.expect("Solvable in 12")

            app.click("World", "page tab")
            app.expect("When a player enters: add 1 to red keys.")
            app.press("Start a New Tile")
            app.expect("It is floor that other tiles and brains can ask about.")
            app.enter("Tile name", "text", "Glue")
            app.pick("Picture", "Mud")
            app.pick("Add an Effect", "Stall", 9)
            app.enter("Value", "spin button", "3")
            app.expect("When anyone enters: stall for 3 turns.")
            app.stroke((5, 1))
            app.expect("Solvable in 15")

            app.press("red keys", "list item")
            app.enter("Counter name", "text", "rubies")
            legend = {kind["name"]: kind for kind in app.save(path)["legend"].values()}
            self.assertEqual(legend["Red door"]["needs"], {"at_least": {"rubies": 1}})
            self.assertEqual((legend["Glue"]["picture"], legend["Glue"]["effects"]), ("mud", [{"do": "stall", "value": 3}]))

            app.keys("F6")
            app.find("Turn 0 of 0")
            app.keys("Right", "Right", "Right")
            app.find("Turn 3 of 3")
            app.expect("needs 1 rub")

            app.keys("ctrl+e")
            until(lambda: xdotool("getactivewindow", "getwindowname") == "Export", "the export dialog")
            app.click("Export…", "push button")
            app.choose_file("Export Pack", pack)
            until(pack.exists, "the pack")

        moves = json.loads(cli("solve", pack, "--json"))["moves"][0]
        with App("spoor-player", pack) as player:
            player.find("Play", "push button")
            player.keys("Return")
            player.find("Turn")
            player.keys(*(KEYS[move] for move in moves))
            player.find("You Won!")

    def test_modes_and_a_picked_target_serve_the_whole_pack(self):
        level = {"goal": "escape", "tiles": ROOM, "players": PLAYER, "enemies": [{"at": [7, 1], "brain": "sentry"}]}
        walk = [{"name": "Walk", "moves": ["DDRRRRRR"], "expect": "won"}]
        path = self.folder / "two.spoorpack"
        path.write_text(json.dumps({"spoor": 1, "kind": "pack", "levels": [level, {**level, "name": "Second", "runs": walk}]}))
        with Editor(path, size=(9, 5)) as app:
            app.click("Brain", "page tab")
            app.expect("A change touches 2 levels.")
            app.press("Add a Mode")
            app.enter("Mode name", "text", "Block")
            app.press("Block", "list item")
            app.pick("Add a Transition", "To Block", 1)
            app.pick("Add a Condition", "After turn", 2)
            app.enter("Turn number", "spin button", "1")
            app.press("Any other mode → Block", "list item")
            app.expect("The 1 saved run there passes.")

            app.press("Go home", "list item")
            app.pick("Target", "A fixed tile")
            app.stroke((7, 2))
            app.expect("7, 2")
            saved = app.save(path)

        brain = saved["brains"]["sentry"]
        self.assertEqual(brain["transitions"], [{"to": "Block", "when": {"after": 1}}])
        self.assertIn([7, 2], [rule.get("target") for rule in brain["rules"]])
        self.assertEqual([level.get("brains") for level in saved["levels"]], [None, None])
        self.assertEqual(saved["levels"][0]["tiles"], ROOM)


if __name__ == "__main__":
    unittest.main()
