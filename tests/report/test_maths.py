import pytest
from lxml import html
from markdown_it import MarkdownIt

from reqlint.report.maths import formulas_plugin


def rendered(markdown):
    parser = MarkdownIt("commonmark", {"html": False}).use(formulas_plugin)
    return html.fromstring(f"<div>{parser.render(markdown)}</div>")


@pytest.mark.parametrize(
    ("markdown", "display", "signs"),
    [
        ("The energy is $Q = m*c*dT$ here.", "inline", "Q=m*c*dT"),
        (r"$a_1 + b_1 \le \alpha$", "inline", "a1+b1≤α"),
        ("$x = 5% + y$", "inline", "x=5%+y"),
        ("So $$x^2$$ holds.", "block", "x2"),
        ("It is\n$$\na\n- b\n$$\nat most.", "block", "a−b"),
        (r"$$\begin{aligned}a&=b\\c&=d\end{aligned}$$", "block", "a=bc=d"),
    ],
)
def test_a_formula_keeps_all_its_signs(markdown, display, signs):
    (formula,) = rendered(markdown).xpath("//math")
    assert (formula.get("display"), formula.text_content()) == (display, signs)


@pytest.mark.parametrize("text", ["From $5 to $10.", "US$5 or US$6", "$ 5 and 6 $", "$$ alone"])
def test_money_is_no_formula(text):
    page = rendered(text)
    assert not page.xpath("//math | //code")
    assert page.text_content().strip() == text


@pytest.mark.parametrize("text", [r"$\frac{a$", r"$\frac{a}$", r"$\unknown <b>$", r"$\cancel{x}$", "$x^$"])
def test_what_is_not_understood_is_shown_as_written(text):
    assert [code.text for code in rendered(text).xpath("//code")] == [text]


def test_a_formula_brings_no_markup():
    page = rendered(r"$\href{javascript:x}{a} \style{color:red}{b} \text{<script>}$")
    assert not page.xpath("//script | //@href | //@style")
    assert page.text_content().strip() == "ab<script>"
