package org.puzzlemill.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.intake.Intake;
import org.puzzlemill.formats.read.Corpus;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.audits.duplicates.Repeats;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;

/**
 * A text that has been read, solved and audited in memory: its rows as they are written, and its
 * summary.
 */
public record Solved(String out, String summary) {
  /**
   * The words are options as on a command line, or lists of them. The text is a file named {@code
   * stdin}.
   */
  public static Solved of(String text, Object... words) {
    String line =
        Stream.of(words)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(word -> " " + word)
            .collect(Collectors.joining());
    Options options =
        SharedSolutions.withImplied(line.isEmpty() ? Options.NONE : Jobs.options(line.strip()));
    Plan plan = new Plan(options);
    Jobs.Results results = new Jobs.Results(options);
    Intake intake = new Intake(new CorpusReader(ReadOptions.of(options)), plan, plan.classicCost());
    Uncheck.run(() -> intake.read(corpus(text, options), results));
    Findings findings = results.findings();
    String format = options.given().getOrDefault("output-format", "csv");
    return new Solved(
        Jobs.write(findings, Labels.parse(OutputFormat.class, format), options),
        new Summary(findings.tally(), plan, Duration.ZERO).text());
  }

  private static Corpus corpus(String text, Options options) {
    return new Corpus() {
      @Override
      public void forEach(Visitor visitor) throws IOException {
        visitor.visit("stdin", new ByteArrayInputStream(text.getBytes(UTF_8)));
      }

      @Override
      public Optional<Corpus> others() {
        String file = options.get(Repeats.OTHERS).get(0);
        return Optional.of(
            visitor ->
                visitor.visit(file, new ByteArrayInputStream(Files.readAllBytes(Path.of(file)))));
      }
    };
  }

  public List<Map<String, String>> rows() {
    return CsvReader.builder().ofNamedCsvRecord(out).stream()
        .map(NamedCsvRecord::getFieldsAsMap)
        .toList();
  }

  public List<String> column(String name) {
    return rows().stream().map(row -> row.get(name)).toList();
  }
}
