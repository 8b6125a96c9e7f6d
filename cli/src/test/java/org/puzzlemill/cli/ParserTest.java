package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.cli.command.Invocation;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.core.Option;

class ParserTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private static Parser parser(String line) {
    List<String> words = List.of(line.split(" "));
    return new Parser(Commands.named(words.get(0)).orElseThrow(), words.subList(1, words.size()));
  }

  private Invocation parse(String line, Map<String, String> environment) {
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, UTF_8),
            false);
    return parser(line).invocation(environment, terminal);
  }

  private Invocation parse(String line) {
    return parse(line, Map.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve --column a=b                  | column  | a=b
          solve --column=a=b                  | column  | a=b
          solve --column=                     | column  | ''
          solve -column a                     | column  | a
          solve --column a --column b         | column  | b
          solve --column "a"                  | column  | "a"
          solve --column ${user.home}%n       | column  | ${user.home}%n
          solve --column -hidden              | column  | -hidden
          solve --column --other              | column  | --other
          solve --column=--count              | column  | --count
          solve --output -                    | output  | -
          solve --output a//b                 | output  | a//b
          solve --minimal --minimal           | minimal | true
          generate --seed -5                  | seed    | -5
          """)
  void aValueArrivesAsItWasTyped(String line, String name, String value) {
    assertThat(parse(line).options().given()).isEqualTo(Map.of(name, value));
  }

  @Test
  void anOptionThatRepeatsKeepsEveryMention() {
    assertThat(parse("solve --only unique,unsat --only clues<9").options().get(Output.ONLY))
        .containsExactly("unique,unsat", "clues<9");
  }

  @Test
  void operandsStandAnywhereAndAreNeverExpanded(@TempDir Path folder) throws IOException {
    String atFile = "@" + Files.writeString(folder.resolve("words"), "other");

    assertThat(parse("solve a --minimal true - " + atFile + " -- --count -h").operands())
        .containsExactly("a", "true", "-", atFile, "--count", "-h");
  }

  @Test
  void theWordsOverrideTheEnvironmentWhichGivesNoJobsOption() {
    Map<String, String> environment =
        Map.of("PUZZLEMILL_PORT", "1", "PUZZLEMILL_DATA_DIR", "a", "PUZZLEMILL_COUNT", "3");

    assertThat(parse("run in --port 2", environment).options().given())
        .isEqualTo(Map.of("port", "2", "data-dir", "a"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve --min                | there is no option --min; did you mean --minimal?
          serve --prot=1             | there is no option --prot; did you mean --port?
          solve --colums a           | there is no option --colums; did you mean --columns?
          solve --timeout 1s         | there is no option --timeout; did you mean --time-limit?
          solve -hx                  | there is no option -hx
          solve --minimal=true       | --minimal takes no value
          solve --output             | --output needs a value
          solve --output --minimal   | --output needs a value
          solve --output --count=1   | --output needs a value
          cnf                        | the INPUT is missing
          backup a b                    | unexpected argument 'b'
          runs a                     | unexpected argument 'a'
          """)
  void aMistakeIsNamed(String line, String words) {
    assertThatThrownBy(() -> parse(line))
        .hasMessageStartingWith(words)
        .hasMessageEndingWith(" --help)");
  }

  @ParameterizedTest
  @CsvSource({"run -h", "run --bogus --help", "solve --output --help", "backup a b -h"})
  void helpOutweighsMistakes(String line) {
    assertThat(parser(line).asksForHelp()).isTrue();
  }

  @Test
  void helpShowsItsTextsAsTheyAre() {
    String text = "5% of ${user.home}";
    Command command =
        new Command(
            "a",
            text,
            text,
            Command.Operands.NONE,
            List.of(Option.text("b", "C", null, text)),
            List.of(),
            call -> 0);

    assertThat(Help.of(command).lines()).filteredOn(line -> line.endsWith(text)).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve --damping 0.1                       | --bp max-product
          solve --max-iterations 5 --bp none        | --bp sum-product
          solve --tolerance 0.1                     | --bp max-product
          solve --bp-schedule parallel              | --bp max-product
          solve --bp-start boolean                  | --bp max-product
          run --early-stop in                       | --bp max-product
          solve --keep-originals                    | --output-format original
          run --only unique in                      | --output out
          run --output-format grid in               | --output-format original
          submit --columns index in --aggregator a  | --output out
          serve --partitions 3                      | --bootstrap-servers a:1
          run --replication 3 in                    | --kafka-config a
          runs --token secret                       | --aggregator a
          export --tls-ca a latest                  | --aggregator a
          aggregator --tls-ca a                     | --ingest a
          """)
  void anOptionGetsAWarningUntilItHasAnEffect(String line, String cure) {
    parse(line + " " + cure);
    assertThat(err.toString(UTF_8)).isEmpty();

    parse(line);
    assertThat(err.toString(UTF_8))
        .contains("warning: " + line.split(" ", -1)[1] + " has no effect")
        .hasLineCount(1);
  }

  @Test
  void anOptionThatAnotherOverridesGetsAWarningUnlessItIsTheEnvironments() {
    parse("runs --aggregator a", Map.of("PUZZLEMILL_DATA_DIR", "b"));
    assertThat(err.toString(UTF_8)).isEmpty();

    parse("runs --aggregator a --data-dir b");
    parse("worker --host 0.0.0.0 --allow-anonymous", Map.of("PUZZLEMILL_TOKEN", "secret"));
    assertThat(err.toString(UTF_8))
        .contains(
            "--data-dir has no effect with --aggregator",
            "--allow-anonymous has no effect with a token");
  }
}
