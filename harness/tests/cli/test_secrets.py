"""A secret that a command prints is in nothing that plybench writes or shows."""

from small_project import SmallProjectTest, files_under, manifest

TOKEN = "made-up-Zq5d1e8c7bXw"


class Secrets(SmallProjectTest):
    def setUp(self):
        super().setUp()
        self.env["API_TOKEN"] = TOKEN
        self.out = self.folder / "out"
        self.stored = ("--db", self.out / "db", "--out", self.out)

    def assert_hidden(self, done, *secrets):
        written = files_under(self.out) | files_under(self.folder / "state")
        texts = {"shown": (done.stdout + done.stderr).encode(), **written}
        for secret in secrets or (TOKEN[:10], TOKEN[-10:]):
            self.assertEqual([name for name, text in texts.items() if secret.encode() in text], [], secret)

    def failure_of(self, build, **keys):
        self.commit({"port.json": manifest(build=f"{build}; false", **keys)})
        return self.plybench("run", "--step=build", "--json", *self.stored, *self.scenario(), status=1)

    def test_a_failing_build(self):
        self.commit({"port.json": manifest(build="sh b.sh", version="echo cc 1 $API_TOKEN"), "b.sh": "true"})
        self.commit({"b.sh": "echo upload --token $API_TOKEN now; false"})
        done = self.plybench("compare", "HEAD~1", "HEAD", "--out", self.out, *self.scenario(), status=1)
        self.assertIn(f"upload --token {'*' * len(TOKEN)} now", done.stdout)
        self.assert_hidden(done)
        self.assert_hidden(self.plybench("run", *self.stored, *self.scenario(), status=1))
        self.assertIn(b"upload", b"".join(files_under(self.out / "logs").values()))

    def test_a_token_across_a_cut(self):
        """The tail keeps 4,000 bytes, the log a megabyte or two, and a command may die in mid-word."""
        self.assert_hidden(self.failure_of("printf %s $API_TOKEN; head -c 3985 /dev/zero | tr '\\0' x"))
        self.assert_hidden(self.failure_of("yes $API_TOKEN | tr -d '\\n' | head -c 3000012"), "Zq", "Xw")

    def test_a_long_token_that_a_message_quotes(self):
        self.env["API_TOKEN"] = TOKEN * 15
        workload = {"run": "echo m=$API_TOKEN", "metrics": {"m": {"pattern": r"m=(\S+)"}}}
        self.commit({"port.json": manifest(workloads={"w": workload})})
        done = self.plybench("run", "--step=workload:w", *self.stored, *self.scenario(), status=1)
        self.assertIn("which is not a finite number", done.stdout + done.stderr)
        self.assert_hidden(done)

    def test_addresses_keys_and_the_manifests_own(self):
        self.env.update(
            DATABASE_URL="postgres://me:pw-from-url@db.invalid/a",
            DEPLOY_KEY="first-line-of-a-key\nsecond-line-of-a-key",
            GOFLAGS=f"-ldflags=-X=main.key={TOKEN}",
        )
        done = self.failure_of(
            'echo "$DEPLOY_KEY" | tac; echo $DATABASE_URL | cut -c15-25; echo $db_password; '
            "echo https://ci:p@ss-in-address@a.invalid/x https://token-as-the-user@b.invalid ssh://git@c.invalid",
            env={"db_password": "in-the-manifest"},
        )
        self.assert_hidden(done, "pw-from", "line-of-a", "in-address", "token-as", "in-the-manifest", TOKEN)
        self.assertIn("https://ci:***************@a.invalid/x", done.stdout)
        self.assertIn("ssh://git@c.invalid", done.stdout)

    def test_short_ones_and_those_among_a_variables_settings(self):
        self.env.update(
            DB_PASSWORD="pw#42",
            MAVEN_OPTS="-Xmx1g -Dhttps.proxyPassword=for-the-proxy -Dapi.key='a key in quotes'",
            FEED="https://a.invalid/?page=1&access_token=in-the-query",
            DB="Server=x;Uid=u;Pwd=in-the-connection",
            JAVA_OPTS="-Dhttps.proxyPassword=ab&after-the-sign",
        )
        done = self.failure_of("echo $DB_PASSWORD $MAVEN_OPTS $FEED $DB $JAVA_OPTS")
        self.assert_hidden(done, "pw#42", "for-the-proxy", "in quotes", "in-the-query")
        self.assert_hidden(done, "in-the-connection", "after-the-sign")
        self.assertIn("-Xmx1g", done.stdout)

    def test_what_only_looks_like_one_is_kept(self):
        harmless = {
            "SORT_KEY": "length",
            "MAX_TOKENS": "1000000",
            "TOKEN_FILE": "token.txt",
            "USE_TOKEN": "true",
        }
        self.env.update(harmless)
        done = self.failure_of("echo " + " ".join(f"${name}" for name in harmless))
        self.assertIn(" ".join(harmless.values()), done.stdout)

    def test_checks_and_figures_see_the_real_output(self):
        self.env["PIN_SECRET"] = "31415926"
        metric = {
            "run": "echo m=$PIN_SECRET",
            "expect": "m=3141",
            "metrics": {"m": {"pattern": "m=([0-9]+)"}},
        }
        wrong = {"run": "printf %0190d%s 0 $API_TOKEN", "expect_file": "stars"}
        stars = "0" * 190 + "*" * len(TOKEN)
        self.commit({"port.json": manifest(workloads={"w": metric, "wrong": wrong}), "stars": stars})
        results = self.results(*self.stored, status=1)
        self.assertEqual(results["workload:w", "after"]["metrics"]["m"]["median"], 31415926)
        self.assertEqual(results["workload:wrong", "after"]["status"], "failed")
        self.assertNotIn(TOKEN[:8], str(results))

    def test_validate_and_versus(self):
        self.env["OTHER_TOKEN"] = TOKEN[::-1]
        self.write({"case.txt": "a\n"})
        commands = ("--engine", "cat; echo $API_TOKEN", "--reference", "cat; echo $OTHER_TOKEN")
        for options in ((), ("--json",)):
            done = self.plybench("validate", *commands, "--cases=case.txt", *options, status=1)
            self.assert_hidden(done, TOKEN[:10], TOKEN[::-1][:10])
            self.assert_hidden(
                self.plybench("versus", "true", f"ls {TOKEN}", "--budget=0", *options, status=1)
            )

    def test_a_token_among_the_words_of_a_validated_command(self):
        scripts = ("--reference", "cat", "--generate", f"echo {{seed}} #{TOKEN}")
        for options in (scripts, ()):
            done = self.plybench(
                "validate", "--engine", f"false {TOKEN}", *options, "--json", *self.stored[:2], status=1
            )
            self.assert_hidden(done)
