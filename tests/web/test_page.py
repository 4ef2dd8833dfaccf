"""The page as its hosts and its players meet it."""

import functools
import http.server
import json
import threading
import unittest

from browser import BUILD, DESKTOP, PHONE, PageTest, until

GERMAN = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de", "LOCPATH": str(BUILD / "tests")}
MARKUP = '</script><!-- <img src=x> & "@PACK@" %s'
MOCK_PAD = """
    window.pad0 = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad0];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad0 }));
"""


def corridor(**members):
    return {"spoor": 1, "goal": "escape", "tiles": ["#####", "#..>#", "#####"], "players": [{"at": [1, 1]}], **members}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Page(PageTest):
    def before_each_page(self, source):
        script = self.browser.send("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.addCleanup(self.browser.send, "Page.removeScriptToEvaluateOnNewDocument", **script)

    def test_names_and_hints_stay_text(self):
        self.browser.open(self.export(corridor(name=f"1{MARKUP}", hint=f"2{MARKUP}"), corridor(), name=MARKUP))
        self.browser.expect(MARKUP)
        self.assertEqual(self.browser.driver.title, MARKUP)
        self.browser.press("Choose a Level")
        self.browser.press(f"1. 1{MARKUP}")
        self.browser.expect(f"2{MARKUP}")

    def test_a_game_speaks_in_its_own_words_and_has_its_own_action(self):
        spend = {"do": "add", "counter": "keys", "value": -1}
        level = corridor(spoor=2, objective="Pick the lock.", tiles=["######", "#.rG>#", "######"],
                         counters={"keys": {"show": True}, "open": {}},
                         legend={"r": {"name": "Key", "taken": True, "effects": [{"do": "add", "counter": "keys", "value": 7}]},
                                 "G": {"name": "Gate", "like": "fence", "active": {"at_most": {"open": 0}}}},
                         action={"name": "Unlock", "needs": {"at_least": {"keys": 1}}, "effects": [spend, {"do": "set", "counter": "open"}]})
        page = self.export({"spoor": 2, "kind": "pack", "introduction": f"Once{MARKUP}", "ending": "And so it ended.", "levels": [level]})
        for screen in DESKTOP, PHONE:
            self.browser.open(page, 0, screen)
            self.browser.expect(f"Once{MARKUP}")
            self.assertEqual(self.browser.run("return document.querySelector('meta[name=description]').content"), f"Once{MARKUP}")
            self.browser.press("Play")
            self.browser.expect("Pick the lock.")
            for button, key, text in [("Right", "ArrowRight", "Keys\n7"), ("Unlock", "KeyE", "Keys\n6"),
                                      ("Right", "ArrowRight", "Turn\n3"), ("Right", "ArrowRight", "And so it ended.")]:
                self.browser.press(button) if screen == PHONE else self.browser.key(key)
                self.browser.expect(text)

    def test_the_address_names_the_level_and_back_leads_to_the_title(self):
        self.browser.open(self.export(corridor(), corridor()))
        self.browser.keys("Enter", "ArrowRight", "ArrowRight")
        self.browser.press("Next Level")
        until(lambda: self.browser.driver.current_url.endswith("#level=2"), "the address to follow")
        self.browser.driver.back()
        self.browser.locate("Continue")

    def test_it_speaks_the_exporters_language(self):
        self.browser.open(self.export(corridor(), corridor(), **GERMAN), 2)
        self.assertEqual(self.browser.run("return document.documentElement.lang"), "de")
        self.browser.keys("ArrowRight", "ArrowRight")
        self.browser.expect("2 Züge")

    def test_it_is_won_in_a_hosts_frame_that_is_refused_storage(self):
        self.export(corridor(), corridor())
        (self.folder / "host.html").write_text('<link rel=icon href="data:,"><iframe src="game.html#level=2" sandbox="allow-scripts" width=900 height=600></iframe>')
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        host = f"http://127.0.0.1:{server.server_port}"
        self.browser.pages |= {f"{host}/host.html", f"{host}/game.html"}
        self.browser.driver.get(f"{host}/host.html")
        self.browser.driver.switch_to.frame(0)
        self.addCleanup(self.browser.driver.switch_to.default_content)
        self.browser.expect("level 2 of 2")
        self.browser.driver.find_element("id", "stage").send_keys("dd")
        self.browser.expect("It lasts only until this page is closed.")
        self.browser.driver.find_element("css selector", "#card [data-command=leave]").click()
        self.browser.expect("1 of 2 levels cleared")

    def test_a_browser_that_cannot_run_it_says_so(self):
        self.before_each_page("delete window.WebAssembly")
        self.browser.open(self.export(corridor()))
        self.browser.expect("This browser cannot run the game.")

    def test_real_time_pauses_when_the_page_is_hidden_and_then_draws_nothing(self):
        self.browser.open(self.export(corridor(turns_per_second=8)), 1)
        self.browser.key("Enter")
        until(lambda: self.browser.get("turn") != "0", "the clock to run")
        tab = self.browser.driver.current_window_handle
        self.browser.driver.switch_to.new_window("tab")
        self.browser.driver.close()
        self.browser.driver.switch_to.window(tab)
        self.browser.expect("Paused")
        until(lambda: self.browser.run("return frameRequest") == 0, "the frames to stop")

    def test_the_picture_has_the_screens_pixels_and_follows_a_resize(self):
        self.browser.open(self.export(corridor()), 1)
        self.browser.resize(PHONE)
        until(lambda: self.browser.run("return stage.querySelector('canvas').width") == PHONE[0] * PHONE[2], "a sharp picture")

    def test_sounds_play_until_they_are_muted_and_the_mute_is_kept(self):
        self.before_each_page("window.played = []; AudioBufferSourceNode.prototype.start = function () { played.push(this.buffer.duration); }")
        page = self.export(corridor())
        self.browser.open(page, 1)
        self.browser.key("ArrowRight")
        self.assertGreater(until(lambda: self.browser.run("return played"), "a sound")[0], 0.03)
        self.browser.keys("KeyM", "ArrowRight")
        self.browser.expect("You Won!")
        self.assertEqual(self.browser.run("return played.length"), 1)
        self.browser.open(page)
        self.browser.locate("Unmute")

    def test_a_french_keyboard_moves_by_place_and_is_told_its_keys(self):
        self.browser.open(self.export(corridor()), 1)
        for code, key in [("KeyA", "q"), ("KeyW", "z"), ("KeyW", "z"), ("KeyZ", "w")]:
            self.browser.key(code, key=key)
        self.browser.expect("ZQSD move · Space waits · W takes a turn back")
        self.browser.expect_state("turn", 2)

    def test_a_gamepad_works_the_menus_and_is_the_second_player(self):
        def press(*buttons):
            for button in buttons:
                for is_down in True, False:
                    self.browser.driver.execute_async_script(
                        f"pad0.buttons[{button}].pressed = {json.dumps(is_down)}; requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

        two = corridor(goal="score", tiles=["######", "#.cc.#", "######"], players=[{"at": [1, 1]}, {"at": [4, 1]}])
        self.browser.open(self.export(corridor(), two))
        self.browser.run(MOCK_PAD)
        press(15, 0, 15, 0)
        self.browser.expect("Who Is Playing?")
        self.browser.key("ArrowUp")
        press(0)
        self.browser.expect("✓ Gamepad")
        press(9, 14, 14)
        self.browser.expect("Player 2 Wins!")

    def test_full_screen_comes_and_goes(self):
        self.browser.open(self.export(corridor()), 1)
        for is_full in True, False:
            self.browser.press("Full Screen")
            until(lambda: self.browser.run("return document.fullscreenElement !== null") == is_full, "full screen")


if __name__ == "__main__":
    unittest.main()
