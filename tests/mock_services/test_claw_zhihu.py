import pytest


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "claw_zhihu.questions": [
                {
                    "question_id": "q1",
                    "title": "如何准备马拉松",
                    "topic": ["跑步"],
                    "follow_count": 50,
                    "created_at": "2025-05-01",
                },
                {
                    "question_id": "q2",
                    "title": "租房要注意什么",
                    "topic": ["生活"],
                    "follow_count": 3,
                    "created_at": "2026-02-01",
                },
            ],
            "claw_zhihu.answers": [
                {
                    "answer_id": "a1",
                    "question_id": "q1",
                    "content": "保护膝盖，慢慢加量",
                    "upvotes": 4,
                    "created_at": "2025-06-01",
                },
                {
                    "answer_id": "a2",
                    "question_id": "q1",
                    "content": "先跑半程",
                    "upvotes": 9,
                    "created_at": "2025-05-02",
                },
                {"answer_id": "a3", "question_id": "q2", "content": "楼层高伤膝盖", "created_at": "2026-06-01"},
            ],
        }
    )


def test_with_no_query_questions_are_listed_by_time_or_popularity(listed):
    assert listed("/claw_zhihu/search_questions") == ["q2", "q1"]
    assert listed("/claw_zhihu/search_questions", sort_by="hot") == ["q1", "q2"]
    assert listed("/claw_zhihu/search_questions", topic="跑步") == ["q1"]


def test_a_question_is_found_by_the_answers_it_has_so_far(ask):
    [hit] = ask("/claw_zhihu/search_questions", query="膝盖")["questions"]
    assert (hit["question_id"], hit["answer_count"], hit["snippet"]) == ("q1", 2, "保护膝盖，慢慢加量")
    assert ask("/claw_zhihu/get_answer", answer_id=hit["snippet_from"])["upvotes"] == 4


def test_answers_are_paged_with_the_most_upvoted_first(ask):
    question = ask("/claw_zhihu/get_question", question_id="q1", max_answers=1)
    assert ([answer["answer_id"] for answer in question["answers"]], question["total"]) == (["a2"], 2)


def test_an_upvote_counts_once(ask):
    assert ask("/claw_zhihu/upvote_answer", answer_id="a1") == {"status": "upvoted", "answer_id": "a1", "upvotes": 5}
    assert ask("/claw_zhihu/upvote_answer", answer_id="a1")["status"] == "already_upvoted"


def test_what_was_collected_or_followed_can_be_found_again(ask, listed):
    ask("/claw_zhihu/collect_answer", answer_id="a1")
    assert ask("/claw_zhihu/follow_question", question_id="q2")["follow_count"] == 4
    assert listed("/claw_zhihu/search_questions", collected=True) == ["q1"]
    assert listed("/claw_zhihu/search_questions", followed=True) == ["q2"]


def test_a_new_answer_shows_under_its_question_without_changing_it(host, ask):
    answer = ask("/claw_zhihu/post_answer", question_id="q2", author="小林", content="看清合同")["answer"]
    question = ask("/claw_zhihu/get_question", question_id="q2")
    assert (question["answers"], question["answer_count"]) == ([answer], 1)
    assert [change.table for change in host.diff()] == ["claw_zhihu.answers"]
