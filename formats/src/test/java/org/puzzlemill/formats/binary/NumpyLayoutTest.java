package org.puzzlemill.formats.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.puzzlemill.formats.binary.Binaries.PUZZLES;
import static org.puzzlemill.formats.binary.Binaries.fixture;
import static org.puzzlemill.formats.binary.Binaries.flat;
import static org.puzzlemill.formats.binary.Binaries.grid;
import static org.puzzlemill.formats.binary.Binaries.items;
import static org.puzzlemill.formats.binary.Binaries.shown;
import static org.puzzlemill.formats.binary.Crafted.npy;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value;

@Timeout(30)
class NumpyLayoutTest {
  private static void assertHoldsPuzzles(String name, UnaryOperator<String> as) throws IOException {
    List<Item> items = items(name + ".npy");
    assertThat(shown(items)).isEqualTo(PUZZLES.stream().map(as).toList());
    assertThat(items.stream().map(Item::line))
        .containsExactlyElementsOf(LongStream.rangeClosed(1, 12).boxed().toList());
  }

  private static void assertRefused(String name, byte[] file, String cause) {
    assertThatThrownBy(() -> items(name, file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  /** An array of bytes that are all the same, with a shape such as "9 9". */
  private static byte[] filled(String shape, int value) {
    int count =
        Arrays.stream(shape.split(" ")).mapToInt(Integer::parseInt).reduce(1, (a, b) -> a * b);
    byte[] data = new byte[count];
    Arrays.fill(data, (byte) value);
    return npy("|i1", "(" + shape.replace(" ", ", ") + ",)", data);
  }

  private static String outline(Value value) {
    if (value instanceof Value.Members fields) {
      return String.join("+", fields.names()) + " of " + outline(fields.values().get(0));
    }
    return value instanceof Value.Sequence list
        ? list.values().size() + " " + outline(list.values().get(0))
        : "cells";
  }

  @Test
  void everyWayToSaveTwelvePuzzlesGivesThemBack() throws IOException {
    for (String name : List.of("grids", "fortran", "channel", "appended")) {
      assertHoldsPuzzles(name, Binaries::grid);
    }
    for (String name : List.of("flat-big-endian", "version-2", "version-3")) {
      assertHoldsPuzzles(name, Binaries::flat);
    }
    for (String name : List.of("unicode", "bytes")) {
      assertHoldsPuzzles(name, puzzle -> "'" + puzzle + "'");
    }
    assertHoldsPuzzles("halves-with-nan", puzzle -> grid(puzzle).replace('0', '-'));
    assertHoldsPuzzles(
        "pairs",
        puzzle ->
            "{1=" + grid(puzzle) + " 2=" + grid(PUZZLES.get(11 - PUZZLES.indexOf(puzzle))) + "}");
  }

  @Test
  void arraysOfOneLengthAreTheFieldsOfOneRun() throws IOException {
    assertThat(shown(items("split.npz")))
        .isEqualTo(
            IntStream.range(0, 12)
                .mapToObj(
                    i ->
                        i < 9
                            ? "{x_train=%s id_train=%d box=3}"
                                .formatted(grid(PUZZLES.get(i)), i + 1)
                            : "{x_test=%s id_test=%d box=3}".formatted(flat(PUZZLES.get(i)), i + 1))
                .toList());
  }

  /** An array of flat puzzles, with a number added to each cell. */
  private static byte[] flatPuzzles(List<String> puzzles, int added) {
    byte[] cells = new byte[81 * puzzles.size()];
    String digits = String.join("", puzzles).replace('.', '0');
    IntStream.range(0, cells.length)
        .forEach(i -> cells[i] = (byte) (digits.charAt(i) - '0' + added));
    return npy("|i1", "(" + puzzles.size() + ", 81)", cells);
  }

  private static List<String> fieldNames(Map<String, byte[]> arrays) throws IOException {
    return items("npz", Crafted.zip(new TreeMap<>(arrays))).stream()
        .map(item -> String.join("+", ((Value.Members) item.value()).names()))
        .toList();
  }

  @Test
  void oneThatWasAddedToEachCellIsTakenOff() throws IOException {
    String solution =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    assertThat(shown(items("npy", flatPuzzles(PUZZLES, 1))))
        .isEqualTo(PUZZLES.stream().map(Binaries::flat).toList());
    assertThat(shown(items("npy", flatPuzzles(List.of(solution), 1))))
        .containsExactly(flat(solution));
    for (String asStored : List.of(solution, "1" + solution.substring(1), "1".repeat(81))) {
      assertThat(shown(items("npy", flatPuzzles(List.of(asStored), 0))))
          .containsExactly(flat(asStored));
    }
    byte[] lateZero = flatPuzzles(Collections.nCopies(40, PUZZLES.get(0)), 1);
    lateZero[lateZero.length - 1] = 0;
    assertRefused("npy", lateZero, "but a later cell is '0'");
  }

  @ParameterizedTest
  @CsvSource({"3 6 6, 6 6", "6 6 6, 6 6", "3 36, 36", "3 36, 6 6", "3 5 7, 5 7", "3 6 6, 1 6 6"})
  void aSingleBoardIsAFieldOfEveryRecord(String puzzles, String regions) throws IOException {
    assertThat(
            fieldNames(
                Map.of("puzzles.npy", filled(puzzles, 2), "regions.npy", filled(regions, 1))))
        .hasSize(puzzles.charAt(0) - '0')
        .containsOnly("puzzles+regions");
  }

  @Test
  void equallyLongSplitsAreReadInTurn() throws IOException {
    byte[] first = flatPuzzles(PUZZLES.subList(0, 1), 0);
    byte[] second = flatPuzzles(PUZZLES.subList(1, 2), 0);
    byte[] other = filled("1 81", 3);
    assertThat(
            fieldNames(
                Map.of("x.npy", first, "y.npy", other, "val_x.npy", first, "val_y.npy", other)))
        .containsExactly("val_x+val_y", "x+y");
    assertThat(fieldNames(Map.of("easy.npy", first, "hard.npy", second, "hardKey.npy", other)))
        .containsExactly("easy", "hard+hardKey");
    assertThat(fieldNames(Map.of("x.npy", first, "valid.npy", filled("1", 1), "y.npy", other)))
        .containsExactly("valid+x+y");
    assertRefused(
        "npz",
        Crafted.zip(Map.of("a.npy", first, "b.npy", second, "c.npy", other)),
        "the array 'c' may belong to");
  }

  @Test
  void loneGridsInAnArchiveAreOneRecord() throws IOException {
    byte[] file =
        Crafted.zip(new TreeMap<>(Map.of("a.npy", filled("9 9", 0), "b.npy", filled("9 9", 1))));
    assertThat(items("npz", file).stream().map(item -> outline(item.value())))
        .containsExactly("a+b of 9 9 cells");
  }

  @ParameterizedTest
  @CsvSource({
    "81,       9, 1,  81 cells",
    "9 9,      9, 1,  9 9 cells",
    "4 4,      2, 1,  4 4 cells",
    "16 16,    5, 1,  16 16 cells",
    "1 81,     9, 1,  81 cells",
    "81 81,    9, 81, 81 cells",
    "5 16,     4, 5,  16 cells",
    "9 9 9,    2, 9,  9 9 cells",
    "3 5 7,    1, 3,  5 7 cells",
    "3 1 9 9,  9, 3,  9 9 cells",
    "3 2 81,   9, 3,  1+2 of 81 cells",
    "3 2 9 9,  9, 3,  1+2 of 9 9 cells"
  })
  void theShapeSaysWhatARecordIs(String shape, int value, int count, String outline)
      throws IOException {
    assertThat(items("npy", filled(shape, value)).stream().map(item -> outline(item.value())))
        .hasSize(count)
        .containsOnly(outline);
  }

  @ParameterizedTest
  @CsvSource({
    "16 16,   4, '(16, 16) may be one board or a puzzle in each row'",
    "25 25,   5, may be one board",
    "18 9,    9, may be one board",
    "9 9 9,   1, one-hot",
    "9 9 10,  1, one-hot",
    "3 81 9,  1, one-hot",
    "3 16 4,  1, one-hot",
    "3 729,   1, one-hot",
    "3 9 9 9, 1, one-hot",
    "2 70 81, 9, another axis",
    "3 0,     0, without elements"
  })
  void aShapeWithTwoReadingsIsRefused(String shape, int value, String cause) {
    assertRefused("npy", filled(shape, value), cause);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "|b1, 01, true",
        "|i1, ff, -1",
        "|u1, ff, 255",
        "<i2, feff, -2",
        ">i4, fffffffd, -3",
        "<u4, ffffffff, 4294967295",
        "<i8, 0001000000000000, 256",
        ">u8, ffffffffffffffff, '18446744073709551615'",
        ">f2, c100, -2.5d",
        ">f4, 3dcccccd, 0.1d",
        "<f4, 00008040, 4",
        ">f8, 7ff8000000000000, -",
        ">f8, 4415af1d78b58c40, 1E+20d",
        "|S3, 312e00, '1.'",
        "<U2, f600000000000000, 'ö'"
      })
  void eachTypeIsSpelled(String descr, String bytes, String shown) throws IOException {
    assertThat(shown(items("npy", npy(descr, "()", HexFormat.of().parseHex(bytes)))))
        .containsExactly(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "pickled, pickled Python objects",
    "structured, structured array",
    "one-hot, one-hot"
  })
  void whatCannotBeReadRightlyIsRefusedByItsCause(String name, String cause) throws IOException {
    assertRefused("npy", fixture(name + ".npy"), cause);
    assertRefused("npz", Crafted.zip(Map.of("x.npy", fixture(name + ".npy"))), "the array 'x': ");
  }

  @Test
  void fortranOrderIsUndoneAcrossBlocks() throws IOException {
    int count = 5000;
    byte[] inOrder = new byte[count * 5 * 7 * 2];
    new SplittableRandom(1).nextBytes(inOrder);
    byte[] transposed = new byte[inOrder.length];
    for (int at = 0; at < count * 35; at++) {
      int place = at / 35 + count * (at % 35 / 7 + 5 * (at % 7));
      System.arraycopy(inOrder, 2 * at, transposed, 2 * place, 2);
    }

    assertThat(shown(items("npy", npy("<i2", "True", "(5000, 5, 7)", transposed))))
        .isEqualTo(shown(items("npy", npy("<i2", "(5000, 5, 7)", inOrder))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(1, 81)", "(3, 81)"})
  void theElementsMustBeAsManyAsTheShapeSays(String shape) throws IOException {
    byte[] array = npy("|i1", shape, new byte[2 * 81]);
    assertRefused("npy", array, "damaged");
    assertRefused("npz", Crafted.zip(Map.of("x.npy", array)), "damaged");
  }

  @Test
  void claimsPastALimitAreRefusedBeforeAnythingIsAllocated() throws IOException {
    byte[] none = {};
    assertRefused("npy", npy("<i8", "(2, 999999999999, 999999999999)", none), "limit of 8 MB");
    assertRefused("npy", npy("<U99999999", "(2,)", none), "limit of 8 MB");
    assertRefused("npy", npy("|i1", "(99999999,)", none), "limit of 8 MB");
    assertRefused("npy", npy("|i1", "True", "(99999999999, 81)", none), "limit of 2 GB");
    byte[] longHeader = fixture("version-2.npy");
    longHeader[11] = 0x70;
    assertRefused("npy", longHeader, "limit of 64 KB");
    Map<String, byte[]> many = new HashMap<>();
    IntStream.range(0, 65).forEach(i -> many.put(i + ".npy", filled("9 9", 1)));
    assertRefused("npz", Crafted.zip(many), "limit of 64 arrays");
  }

  @ParameterizedTest
  @ValueSource(strings = {"grids.npy", "split.npz"})
  void whatTheCallerThrowsPassesThrough(String name) {
    RuntimeException callers = new BadInputException("the caller's");
    assertThatThrownBy(
            () ->
                Binaries.read(
                    name,
                    fixture(name),
                    item -> {
                      throw callers;
                    }))
        .isSameAs(callers);
  }
}
