use std::ops::Range;

use super::{Runner, Stretch};
use crate::{
    Failure, Verdict,
    draft::{Counts, Draft, Ending, number, without_parameters},
    failure::block,
    line::Line,
};

pub const RUNNER: Runner = Runner {
    header: None,
    signs: r"^(Test run for .+\.dll|.+\.dll ?\(.+\)的测试运行$|(Passed|Failed|已通过|失败)! +- |Test summary: total: |测试摘要: 总计: [0-9]+, 失败: | +\S.*: error TESTERROR:)",
    embeds: true,
    read,
};

/// Each test project has a start and a summary of its own. The tool speaks the system's language.
fn read(stretch: Stretch) -> (Draft, Range<usize>) {
    let result = pattern!(r"^  (Passed|Failed|Skipped|已通过|失败|已跳过) (.+?)( \[[^\[\]]*s\])?$");
    let summary = pattern!(
        r"^((Passed|Failed|Skipped|已通过|失败|已跳过)! +- |Test summary: total: |测试摘要: 总计: |Total tests: [0-9])"
    );
    let mut draft = Draft::new("dotnet-test");
    let (mut running, mut is_aborted, mut end) = (0_u32, false, stretch.lines.len());
    let (mut has_starts, mut is_unbuilt) = (false, false);
    for (index, text) in stretch.onwards() {
        if let Some(found) =
            pattern!(r"^Test run for (.+\.dll)|^(.+\.dll).*的测试运行$").captures(text)
        {
            if !draft.suite(found.extract::<1>().1[0]) {
                end = end.min(index);
                break;
            }
            (running, end, has_starts) = (running + 1, stretch.lines.len(), true);
        } else if text.contains(": error TESTERROR:") {
            terminal_failure(block(stretch.lines, index, |line| line.indent() <= 4), &mut draft);
        } else if let Some(found) = result.captures(text) {
            let name = &found[2];
            let leaf = without_parameters(name).rsplit('.').next().unwrap_or(name);
            match &found[1] {
                "Passed" | "已通过" => _ = draft.test(name, leaf, Verdict::Passed),
                "Skipped" | "已跳过" => _ = draft.test(name, leaf, Verdict::Skipped),
                _ => {
                    let report = block(stretch.lines, index, |line| {
                        result.is_match(&line.text) || summary.is_match(&line.text)
                    });
                    draft.fail(
                        name,
                        leaf,
                        Verdict::Failed,
                        Failure::saying(report.get(2).map(|line| line.text.as_str()), report),
                    );
                }
            }
        } else if summary.is_match(text) {
            let is_count =
                |line: &Line| pattern!(r"^ +(Passed|Failed|Skipped): [0-9]+$").is_match(&line.text);
            let lines = block(stretch.lines, index, |line| !is_count(line));
            draft.add_counts(counts(
                &lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" "),
            ));
            let closing = pattern!(r"^(Build failed|在 .*生成 失败)");
            is_unbuilt |=
                stretch.lines.get(index + 1).is_some_and(|next| closing.is_match(&next.text));
            running = running.saturating_sub(1);
            if running == 0 {
                end = index + lines.len();
                // With no starts to count, each summary is a run.
                if !has_starts {
                    break;
                }
            }
        }
        is_aborted |= text.starts_with("Test Run Aborted")
            || text.contains("test run was aborted")
            || text.contains("测试运行已中止");
    }
    if running == 0 && !is_aborted && draft.counts.is_some() {
        draft.ending = if is_unbuilt { Ending::Failed } else { Ending::Finished };
    }
    (draft, stretch.sign..end)
}

/// From .NET 9 a terminal shows a failure as a build error: its place, then its name and message.
fn terminal_failure(report: &[Line], draft: &mut Draft) {
    let said: Vec<_> = report.iter().take(3).map(|line| line.text.trim()).collect();
    let said = said.join("\n");
    let form = pattern!(
        r"TESTERROR:\s*(.+?) \((?:< )?[0-9][^()]*s\):\s*(?:(?:Error Message|错误消息): *)?(.*)"
    );
    if let Some(found) = form.captures(&said) {
        let name = &found[1];
        let leaf = without_parameters(name).rsplit('.').next().unwrap_or(name);
        draft.fail(name, leaf, Verdict::Failed, Failure::saying(Some(&found[2]), report));
    }
}

fn counts(summary: &str) -> Counts {
    let count = |words: &[&str]| {
        let mut pairs = pattern!(r"([A-Za-z\p{Han}]+): +([0-9]+)").captures_iter(summary);
        pairs
            .find(|pair| words.contains(&pair[1].to_lowercase().as_str()))
            .map_or(0, |pair| number(&pair[2]))
    };
    Counts::new(
        count(&["passed", "succeeded", "通过", "成功"]),
        count(&["failed", "失败"]),
        0,
        count(&["skipped", "已跳过"]),
    )
}
