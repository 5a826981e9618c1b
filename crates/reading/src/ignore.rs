//! What is never asked about: code without a choice in it.

use learntrace_syntax::StatementKind;

use super::{Statement, among};

/// Functions that an editor or a form designer writes.
pub fn is_boilerplate(name: &str) -> bool {
    among(name, "equals hashCode toString initComponents setupUi retranslateUi $$$setupUI$$$")
}

/// A statement that only prints, logs or lays out a window.
pub fn is_output(statement: Statement) -> bool {
    const NAMES: &str = "print println printf fprintf eprintln puts putchar Println Printf cout \
        cerr console log logger logging Log LOGGER printStackTrace qDebug qInfo qWarning NSLog \
        dbg echo plt ax setBounds \
        setSize setPreferredSize setFont setLocation setBorder setBackground setForeground \
        setLookAndFeel setGeometry setStyleSheet geometry style sleep";
    statement.kind() == StatementKind::Plain
        && statement
            .snippet()
            .words()
            .take_while(|word| *word != "(")
            .take(7)
            .any(|word| among(word, NAMES))
}
