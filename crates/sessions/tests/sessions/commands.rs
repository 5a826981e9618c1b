use learntrace_sessions::{Call, Category};
use learntrace_testing::seeded;
use proptest::prelude::*;
use serde_json::json;

use crate::{claude, read};

fn call(command: &str, error: Option<&str>) -> Call {
    read(claude("/p", 0, "Bash", json!({"command": command}), error)).events.remove(0)
}

fn is_test(command: &str) -> bool {
    call(command, None).command == Some(Category::Test)
}

const TESTS: &str = r#"py -3.12 -m pytest
python3.11 -u -X dev -W error -m unittest discover -s tests
python -mpytest
python -Bm pytest>out.txt
python -m coverage run --source shop -m pytest
python -m tests.test_cart
python -u tests/test_cart.py
python run_tests.py
coverage run manage.py test
$VENV/bin/pytest -q
.venv\Scripts\python.exe -m pytest
"C:\Program Files\Python\python.exe" -m pytest
pdm run test
uv tool run pytest
npx --yes jest@29 --ci
npm t
npm -w web run test:unit
pnpm -w test
pnpm --filter web exec vitest run
yarn workspace web test
yarn mocha
bun x vitest
node --experimental-vm-modules node_modules/jest/bin/jest.js
node --import tsx --test
./gradlew :app:testReleaseUnitTest --tests CartTest
.\gradlew.bat clean integrationTest
sh gradlew check
./mvnw -B -V -pl core -P dev verify
mvn -Dtest=CartTest surefire:test
java -cp lib/junit.jar:. org.junit.runner.JUnitCore CartTest
java -jar lib/junit-platform-console-standalone.jar --scan-classpath
fvm flutter test --coverage
dart run test
php -d memory_limit=-1 vendor/bin/phpunit
php artisan test --filter Cart
./vendor/bin/sail artisan test
composer run-script test
cargo +nightly nextest run
make -C build run-tests
./build/cart_test"#;

const OTHERS: &str = r#"pip install pytest
python -m pip install -U pytest
python report.py -m pytest
python -c 'import pytest'
python -m py_compile test_cart.py
python tests/fill_tables.py
python generate_tests.py
uv run --with pytest python app.py
uv add --dev pytest
conda run -n pytest python app.py
conda create -n test
command -v pytest
cat test.log
test -f a.py
./test
pytest --fixtures
npx -p jest node app.js
npx vitest list
npm i -D jest
npm run build:test
npm run db:test
npm run test:setup
node --check cart.test.js
./gradlew build -x test
./gradlew compileTestJava cleanTest testClasses assembleAndroidTest
./gradlew :test:jar
mvn -P test package
mvn test-compile
mvn verify -DskipTests
make -n test
make > test
go test -c
docker exec pytest ls
docker exec -d web pytest
docker compose run --rm test
php -l tests/CartTest.php
php artisan make:test CartTest
dart pub add test"#;

/// `@` stands for the command.
const LAUNCHES: [&str; 14] = [
    "@",
    "CI=1 LANG=C @",
    "env -u HOME A=b @",
    "time @",
    "timeout -k 5 2m @",
    "conda run --no-capture-output -n lab @",
    "uv run --python 3.12 --with rich @",
    "poetry -C api run @",
    "pipenv run @",
    "docker exec -it -e A=b -w /app web @",
    "docker compose -f ci.yml run --rm web @",
    "wsl -d Ubuntu -- @",
    "cmd.exe /d /c @",
    "powershell -NoProfile -Command @",
];

#[test]
fn tests_are_told_from_what_only_mentions_them() {
    let missed: Vec<_> = TESTS.lines().filter(|line| !is_test(line)).collect();
    let invented: Vec<_> = OTHERS.lines().filter(|line| is_test(line)).collect();
    assert_eq!((missed, invented), (vec![], vec![]));
}

#[test]
fn an_inner_shell_hides_an_exit_code_only_as_an_outer_one_would() {
    for (command, is_masked) in [
        ("docker exec web sh -c 'cd app && pytest'", false),
        ("docker exec web sh -c 'pytest | tail'", true),
        ("timeout 9 bash -euc \"cmd /c 'npm test'\" || true", true),
        ("pwsh -c \"$env:CI=1; & '.venv/Scripts/python' -m pytest\"", false),
        ("cmd /c \"cd web && npm test\" 2>&1", false),
        ("conda activate lab && pytest", false),
    ] {
        let call = call(command, Some("Exit code 1"));
        assert_eq!(
            (call.command, call.exit_masked),
            (Some(Category::Test), is_masked),
            "{command}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn launchers_never_change_whether_a_command_is_a_test(
        command in prop::sample::select(TESTS.lines().chain(OTHERS.lines()).collect::<Vec<_>>()),
        launches in prop::collection::vec(prop::sample::select(&LAUNCHES[..]), 1..3),
    ) {
        // To `poetry run`, `test` is a script of the project.
        prop_assume!(!command.starts_with("test "));
        let line = launches.iter().fold(command.to_owned(), |line, launch| launch.replace('@', &line));
        prop_assert_eq!(is_test(&line), is_test(command), "{}", line);
    }
}
