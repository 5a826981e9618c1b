//! Invented projects, one for each kind of server. In each, a line `--- PATH` opens a file.

pub const SPRING: &str = include_str!("../stacks/spring.txt");
pub const EXPRESS: &str = include_str!("../stacks/express.txt");
pub const NEXT: &str = include_str!("../stacks/next.txt");
pub const FLASK: &str = include_str!("../stacks/flask.txt");
pub const DJANGO: &str = include_str!("../stacks/django.txt");
pub const ASPNET: &str = include_str!("../stacks/aspnet.txt");
pub const GIN: &str = include_str!("../stacks/gin.txt");
pub const PHP: &str = include_str!("../stacks/php.txt");
pub const SERVLETS: &str = include_str!("../stacks/servlets.txt");

pub const ALL: [&str; 9] = [SPRING, EXPRESS, NEXT, FLASK, DJANGO, ASPNET, GIN, PHP, SERVLETS];

/// Each path with its text.
pub fn files(project: &str) -> Vec<(&str, &str)> {
    project.split("--- ").filter_map(|it| it.split_once('\n')).collect()
}
