import doctest
import re

from tests.boards import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_game_at_the_prompt_is_real():
    session = "".join(re.findall(r"```pycon\n(.*?)```", README, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(session, {}, "README", "README.md", 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted
    assert not result.failed


def test_every_page_of_the_manual_is_linked_and_every_link_leads_somewhere():
    linked = {ROOT / path for path in re.findall(r'(?:\]\(|src=")(docs/[^)#"]+)', README)}
    built_only = {ROOT / "docs" / f"{name}.md" for name in ("index", "api", "changelog")}
    assert linked >= set(ROOT.glob("docs/*.md")) - built_only
    assert all(path.exists() for path in linked)
