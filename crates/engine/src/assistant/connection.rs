//! The connection test: one small prompt, which also shows whether the model calls tools or thinks.

use async_trait::async_trait;
use learntrace_base::Notice;
use learntrace_model::{
    Ask, Driver, Endpoint, Exchange, Failed, Failure, Message, Outcome, Prompt, Settings, Slot,
    Tier, Tool, ledger::Line,
};
use learntrace_protocol::{Next, Progress};
use serde_json::json;

use super::{Begun, Feature};
use crate::Engine;

struct Test {
    /// The prompt without tools, for a server that fails on a request that has them.
    plain: Option<Exchange>,
    verdict: Option<Next>,
}

pub(super) fn test(settings: &Settings, slot: Slot) -> Option<Begun> {
    let parameters = json!({"type": "object", "properties": {}});
    let prompt = Prompt {
        system: "This is a connection test.".to_owned(),
        messages: vec![Message::User(
            "Call the tool named ready. If you have no tools, reply OK.".to_owned(),
        )],
        tools: vec![Tool { name: "ready", description: "Reports that you are ready.", parameters }],
        most_output: 200,
        ..Prompt::default()
    };
    let endpoint = settings.endpoint(slot)?;
    let [exchange, plain] = [true, false].map(|has_tools| {
        Exchange::new("test", prompt.clone(), settings, Tier::Main)
            .once(slot, Endpoint { has_tools, ..endpoint.clone() })
    });
    Some((Box::new(Test { plain: Some(plain), verdict: None }), Ask::Send(exchange.into())))
}

#[async_trait(?Send)]
impl Feature for Test {
    async fn take(&mut self, outcome: Outcome, engine: &mut Engine) -> Result<Ask, Notice> {
        let reply = match outcome {
            Outcome::Finished(reply) => reply,
            _ => Err(Failure::ModelStopped.into()),
        };
        self.verdict = Some(Next::Tested(match (reply, self.plain.take()) {
            (Ok(reply), Some(_)) if reply.is_cut_short => Ok(None),
            (Ok(reply), _) => Ok(Some(!reply.calls.is_empty())),
            (Err(failed), Some(plain)) if failed.is_about_tools() => {
                return Ok(Ask::Send(plain.into()));
            }
            (Err(Failed { failure, detail }), _) => {
                Err((engine.voices.view(&Notice::general(failure)), detail))
            }
        }));
        Ok(Ask::Nothing)
    }

    /// It belongs to no project.
    fn sent(&mut self, _: &Line, _: &Prompt, _: &Engine) -> Result<Option<String>, Notice> {
        Ok(None)
    }

    async fn report(
        &mut self,
        progress: &mut Progress,
        _: &Driver,
        _: &mut Engine,
    ) -> Result<(), Notice> {
        if let Some(verdict) = self.verdict.take() {
            progress.next = verdict;
        }
        Ok(())
    }
}
