"""Playing the loom in spoor-player."""

import unittest

from driver import SOURCE, App, WindowTest

LOOM = SOURCE / "levels" / "loom"


class PlayingCourses(WindowTest):
    def play(self, level: str) -> App:
        app = App("spoor-player", LOOM / level, env={"XDG_DATA_HOME": str(self.folder), "XDG_STATE_HOME": str(self.folder)})
        app.find("Play", "push button")
        app.keys("Return")
        app.find("Heading", "label")
        return app

    def test_keys_win_the_bank_shot(self) -> None:
        with self.play("02-bank-shot.spoor") as app:
            app.keys(*["Up"] * 17)
            app.find("-17°", "label")
            app.keys("space", "space")
            app.find("Course Complete", "label")
            app.expect("100 points in 1 shot")

    def test_endless_game_goes_on_until_the_player_retires(self) -> None:
        with self.play("09-endless-loom.spoor") as app:
            app.keys(*["Right"] * 6)
            app.find("460", "label")
            app.keys("space", "space")
            app.find("180°", "label")
            app.click("Retire", "push button")
            app.expect("Final score 100, with 1 course woven.")


if __name__ == "__main__":
    unittest.main()
