"""Comparing a short answer, usually a number, with the right one."""

import re

_TAGGED = re.compile(r"<FINAL_ANSWER>(.*?)</FINAL_ANSWER>", re.IGNORECASE | re.DOTALL)
_GROUPED_DIGITS = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?")
_NUMBER = re.compile(r"(-?\d+\.?\d*)%?")
_UNIT = re.compile(r"\b(?:(?:trillion|billion|million|thousand|hundred)s?|percent(?:age)?)\b")


def extract_final_answer(text: str) -> str:
    """What the first FINAL_ANSWER tag holds, or the whole text if there is no tag."""
    tagged = _TAGGED.search(text)
    answer = tagged[1].strip() if tagged else text
    if not answer:
        raise ValueError("The answer is empty")
    return answer


def score_answer(ground_truth: str, predicted: str, tolerance: float = 0.05) -> float:
    """1 for a match and 0 otherwise. Numbers may be off by `tolerance`, as a share of the right value."""
    if not ground_truth or not predicted:
        raise ValueError("Neither the right answer nor the given one may be empty")
    if not 0 <= tolerance <= 1:
        raise ValueError(f"The tolerance must be between 0 and 1, not {tolerance}")
    wanted, given = _numbers(ground_truth), _numbers(predicted)
    if not (wanted and given):
        return float(_bare(ground_truth) in _bare(predicted))

    wanted_words, given_words = _words(ground_truth), _words(predicted)
    if wanted_words and not (given_words and (wanted_words in given_words or given_words in wanted_words)):
        return 0.0
    # A year that is mentioned in passing must not count as an amount near 2000.
    if not (any(map(_is_year, wanted)) or (len(wanted) == 1 and wanted_words)):
        given = [number for number in given if not _is_year(number)]
    return float(all(any(_close(right, number, tolerance) for number in given) for right in wanted))


def _numbers(text: str) -> list[float]:
    plain = _GROUPED_DIGITS.sub(lambda digits: digits[0].replace(",", ""), text.replace("\N{MINUS SIGN}", "-"))
    return [float(number) for number in _NUMBER.findall(plain)]


def _words(text: str) -> str:
    """The text without its amounts, or nothing if too little is left to compare."""
    rest = _UNIT.sub("", _NUMBER.sub("", text.lower()).replace(",", ""))
    words = " ".join(re.findall(r"\w+", rest))
    return words if len(words) >= 2 else ""


def _bare(text: str) -> str:
    return re.sub(r"\([^)]*\)", "", text.strip().lower().strip('"').strip("'")).strip()


def _is_year(number: float) -> bool:
    return 1900 <= number <= 2100 and number.is_integer()


def _close(right: float, number: float, tolerance: float) -> bool:
    return abs(right - number) / abs(right) <= tolerance if right else number == 0
