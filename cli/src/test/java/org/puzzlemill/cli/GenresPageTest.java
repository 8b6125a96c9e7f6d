package org.puzzlemill.cli;

/** The page of genres is whole, and its pictures are the program's. */
class GenresPageTest {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)\n`([^`\n]+)`\n\n```text\n(.*?)```");

  @Test
  void everyGenreWithABoardHasItsSectionAndEachPictureIsOfItsExample() throws IOException {
    String page = Files.readString(Path.of("../docs/genres.md"));
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();

    assertThat(page.lines().filter(line -> line.startsWith("## ")).map(line -> line.substring(3)))
        .containsExactlyInAnyOrderElementsOf(Labels.all(Kind.class).stream().filter(kind -> !kind.matches("cnf|formula")).toList());
    assertThat(examples).hasSizeGreaterThan(15);
    for (MatchResult example : examples) {
      Puzzle puzzle = new Notations(Options.NONE, null).tryToRead(example.group(1)).orElseThrow();
      assertThat(puzzle.draw(new Solver(Settings.DEFAULT).solve(puzzle).solutions().get(0))).isEqualTo(example.group(2));
    }
  }
}
