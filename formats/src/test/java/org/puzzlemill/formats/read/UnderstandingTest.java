package org.puzzlemill.formats.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.audits.grade.Grade;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Verdict;

/**
 * The files of {@code fixtures/reading} give the verdicts that their table has, or a refusal where
 * it allows one.
 */
class UnderstandingTest {
  private static final Path FOLDER = Path.of("../fixtures/reading");
  private static final List<String> COUNTED =
      List.of("unique", "multiple", "unsat", "valid", "wrong");

  static List<Arguments> table() throws IOException {
    return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)))
        .map(row -> Arguments.of(row.get(0), row))
        .toList();
  }

  /** A file, or those of a folder that are not hidden. */
  private static Corpus corpus(Path start) {
    return visitor -> {
      try (Stream<Path> all = Files.walk(start)) {
        for (Path file :
            all.filter(Files::isRegularFile)
                .filter(each -> !each.getFileName().toString().matches("[._].*"))
                .sorted()
                .toList()) {
          visitor.visit(file.toString(), new ByteArrayInputStream(Files.readAllBytes(file)));
        }
      }
    };
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("table")
  void aFileGivesItsVerdictsOrIsRefused(String file, List<String> expected) throws IOException {
    Map<String, String> given = new HashMap<>();
    Pattern.compile("--(\\S+) (\\S+)")
        .matcher(expected.get(1))
        .results()
        .forEach(option -> given.put(option.group(1), option.group(2)));
    String grade = Objects.toString(given.remove("expect"), "");
    boolean mayRefuse = expected.get(8).equals("yes");
    List<Row> rows;
    try {
      rows = MemoryCorpus.rows(corpus(FOLDER.resolve(file)), new Options(given));
    } catch (BadInputException e) {
      assertThat(mayRefuse).as(e.getMessage()).isTrue();
      return;
    }
    if (mayRefuse && rows.stream().allMatch(row -> row.has(Fields.VERDICT, Verdict.INVALID))) {
      assertThat(rows)
          .allMatch(
              row -> !row.word(Fields.MESSAGE).isEmpty() && !row.word(Fields.PROBLEM).isEmpty());
      return;
    }

    String messages = rows.stream().map(row -> row.word(Fields.MESSAGE)).toList().toString();
    List<String> verdicts = rows.stream().map(row -> row.word(Fields.VERDICT)).toList();
    List<String> stored = rows.stream().map(row -> row.word(Fields.STORED_SOLUTION)).toList();
    assertThat(COUNTED.subList(0, 3)).as(messages).containsAll(verdicts);
    assertThat(rows.stream().map(row -> row.word(Fields.KIND)).distinct())
        .containsExactlyInAnyOrder(expected.get(2).split(" ", -1));
    for (int i = 0; i < COUNTED.size(); i++) {
      if (!expected.get(3 + i).isEmpty()) {
        assertThat(Collections.frequency(i < 3 ? verdicts : stored, COUNTED.get(i)))
            .as("%s %s", COUNTED.get(i), messages)
            .isEqualTo(Integer.parseInt(expected.get(3 + i)));
      }
    }
    if (!grade.isEmpty()) {
      assertThat(rows)
          .as(messages)
          .allMatch(row -> row.has(Grading.GRADE, Grade.RIGHT) == grade.equals("grade=right"));
    }
  }
}
