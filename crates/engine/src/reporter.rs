use learntrace_base::Step;
use learntrace_protocol::{Activity, Phase};

/// Tells the shell what the engine is doing.
pub(crate) struct Reporter(Box<dyn Fn(Activity)>);

impl Reporter {
    pub fn new(report: impl Fn(Activity) + 'static) -> Self {
        Self(Box::new(report))
    }

    /// Announces a phase, or one file of it, and returns the callback for its progress.
    pub fn begin(&self, phase: Phase, file: Option<&str>) -> impl Fn(Step) + use<'_> {
        let file = file.map(str::to_owned);
        (self.0)(Activity { phase, file: file.clone(), step: None });
        move |step| (self.0)(Activity { phase, file: file.clone(), step: Some(step) })
    }

    /// Announces the file at `index` of `total`.
    pub fn file(&self, phase: Phase, path: &str, index: usize, total: usize) {
        let step = Step { done: index as u64, total: Some(total as u64) };
        (self.0)(Activity { phase, file: Some(path.to_owned()), step: Some(step) });
    }
}
