use learntrace_chats::{Found, of_text};
use learntrace_testing::{as_saved_elsewhere, chats::texts, codes};

use crate::{found, shown, story};

#[track_caller]
fn check(text: &str, turns: &[&str]) {
    assert_eq!(shown(&of_text(text)), turns);
}

#[test]
fn each_site_and_editor_gives_the_same_turns() {
    for (tool, text) in texts() {
        let chat = of_text(&text);
        assert_eq!((shown(&chat), chat.tool), (story().to_vec(), tool), "{text}");
    }
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for (_, text) in texts() {
        for saved in as_saved_elsewhere(&text) {
            assert_eq!(found("chat.md", saved), found("chat.md", text.as_str()));
        }
        assert!(matches!(found("chat.md", text), Found::Chat(_)));
    }
}

#[test]
fn an_editors_heading_gives_the_title_and_date() {
    let chat = of_text("# Fees (v2) (2026-03-02 09:00Z)\n\n_**User**_\n\nWhy?");
    assert_eq!(chat.title.as_deref(), Some("Fees (v2)"));
    assert_eq!(chat.date, "2026-03-02T09:00:00Z".parse().ok());
}

#[test]
fn specstory_keeps_out_what_neither_side_said() {
    let story = "# 2026-03-02 09:00:05Z\n_**User**_\n<command-name>/clear</command-name>\nWhy?\n```\n\
        _**Agent (m)**_\n<think><details>\nIs </think> a tag? CANARY\n</details></think>\n\
        <tool-use data-tool-name=\"Read\"><details>\n```\n 1 </tool-use>\nCANARY\n```\n</details></tool-use>\n\
        _**Agent - sidechain (m)**_\nCANARY\n_**Agent (m)**_\nSo.\n_**User**_\n[Request interrupted by user]";
    check(story, &["S Why?\n```", "A So."]);
    assert_eq!(
        (of_text(story).title, of_text(story).date),
        (None, "2026-03-02T09:00:05Z".parse().ok())
    );
}

#[test]
fn a_label_inside_code_is_none() {
    check(
        "Me: Write a prompt\nAI: ```text\nMe: hi\nCopy\n<think>\n```\nMe: Thanks",
        &["S Write a prompt", "A ```text\nMe: hi\nCopy\n<think>\n```", "S Thanks"],
    );
    check(
        "Me: Config?\nAI: Use\nuser: root\n  User: x",
        &["S Config?", "A Use\nuser: root\n  User: x"],
    );
    check("Me: ```\noops\nAI: Yes?", &["S ```\noops", "A Yes?"]);
}

#[test]
fn questions_inside_an_answer_stay_there() {
    check(
        "我：出两道题\nAI：好的\n问：什么是锁？\n答：略",
        &["S 出两道题", "A 好的\n问：什么是锁？\n答：略"],
    );
    check("Quiz me\nChatGPT said:\nUser: hi\nAI: hello", &["S Quiz me", "A User: hi\nAI: hello"]);
    check(
        "Q: Pick one\nA: These:\nA: a list\nB: a set",
        &["S Pick one", "A These:\nA: a list\nB: a set"],
    );
    check("Me: Why?\nChatGPT said: So.\nMe: Fine", &["S Why?", "A So.", "S Fine"]);
}

#[test]
fn without_speakers_there_are_paragraphs_and_whole_code() {
    check(
        "Is Claude right?\nSee.\n\n```\na\n\nb\n```\n\ndef f(x):\n    y = x\n\n    return y\n\nAnswer: no",
        &[
            "? Is Claude right?\nSee.",
            "? ```\na\n\nb\n```",
            "? def f(x):\n    y = x\n\n    return y",
            "? Answer: no",
        ],
    );
    check(
        "为什么？\n这样写：\nx = 1\ny = 2\n谢谢",
        &["? 为什么？", "? 这样写：", "? x = 1\ny = 2", "? 谢谢"],
    );
    assert_eq!(of_text("Is Claude right? They say ChatGPT can make mistakes.").tool, None);
}

#[test]
fn buttons_go_and_the_same_words_in_a_message_stay() {
    for buttons in [
        "python\nCopy code",
        "python\n\nCopy\nEdit",
        "python\n复制\n下载",
        "python\n运行\n复制",
        "javascript\n运行",
        "pythonCopyEdit",
    ] {
        check(
            &format!("Me: How?\nAI: So:\n{buttons}\nx = 1\n\n  y = 2"),
            &["S How?", "A So:\nx = 1\n\n  y = 2"],
        );
    }
    check(
        "Me: Retry\nAI: Menu:\nEdit\nCopy code by hand",
        &["S Retry", "A Menu:\nEdit\nCopy code by hand"],
    );
    check("问：好了吗\n答：好了。本回答由 AI 生成，内容仅供参考", &["S 好了吗", "A 好了。"]);
}

#[test]
fn claudes_buttons_may_be_stuck_to_the_words() {
    check(
        "Is onEditClick() async?EditYes, it is.RetryClaude does not have the ability to run the code it generates yet.why?EditIt waits.RetryClaude can make mistakes. Please double-check responses.",
        &["S Is onEditClick() async?", "A Yes, it is.", "S why?", "A It waits."],
    );
}

#[test]
fn folded_reasoning_costs_no_answer_and_a_guess_is_owned_up_to() {
    let folded =
        of_text("为什么？\n已深度思考（用时 3 秒）\n因为下标从零开始。\n\n改成小于等于即可。");
    assert_eq!(shown(&folded), ["S 为什么？", "A 因为下标从零开始。\n\n改成小于等于即可。"]);
    assert!(folded.notices.is_empty());
    let open = of_text(
        "Why?\nThought for 1m 3s\nOkay, the user is lost.\nLoops, then.\n\nIt starts at zero.",
    );
    assert_eq!(shown(&open), ["S Why?", "A It starts at zero."]);
    assert_eq!(codes(&open.notices), ["chat-reasoning-removed"]);
    check("Me: Why?\nAI: <think>never closed\nmore\nMe: Hello?", &["S Why?", "S Hello?"]);
}

#[test]
fn an_answer_about_users_is_not_reasoning() {
    for answer in ["用户表缺少索引。", "Your user table has no index.", "Let me explain."] {
        let chat = of_text(&format!("Me: Why?\nAI:\nThought for 2s\n{answer}"));
        assert_eq!(chat.turns[1].text, answer);
    }
    check(
        "怎么登录？\n已深度思考\n好的，用户需要登录。\n这样写：\nlogin(name)\n失败时提醒用户。\n我需要记住密码\n已深度思考\n可以。",
        &[
            "S 怎么登录？",
            "A 这样写：\nlogin(name)\n失败时提醒用户。",
            "S 我需要记住密码",
            "A 可以。",
        ],
    );
}

#[test]
fn long_and_repetitive_texts_are_quick() {
    for line in [
        "```a\n",
        "<think>\nMe: a\n",
        "Thought for 1s\n",
        "Copy\n\n",
        "# a\n",
        "Q: a\nA: b\n",
        "RetryClaude Edit",
    ] {
        let text = line.repeat(30_000);
        assert!(of_text(&text).turns.len() <= text.len());
    }
    assert_eq!(
        codes(&of_text(&"a,,,,,,,,,,,,,,,,,,,\n".repeat(110_000)).notices),
        ["chat-text-cut"]
    );
}

#[test]
fn reasoning_about_a_refusal_is_left_out() {
    let chat =
        of_text("不要用全局变量\n已深度思考（用时 3 秒）\n用户不想用全局变量。\n\n可以改成传参。");
    assert_eq!(chat.turns[1].text, "可以改成传参。");
}
