package org.puzzlemill.formats.write;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Row;

/**
 * The rows of one block as CSV or JSON Lines, straight from its columns. What is the same in every
 * row is spelled once, and joined to the separators beside it, so a constant or empty column costs
 * next to nothing.
 */
final class TableRows implements Cell {
  private final Dialect dialect;
  private final Block block;
  private final String empty;
  private final Cell[] cells;
  private final Literal end;
  private @Nullable Row view;

  TableRows(Dialect dialect, Block block, List<Field<?>> fields) {
    this.dialect = dialect;
    this.block = block;
    // A row of one empty field would be an empty line, which readers of CSV skip.
    empty = fields.size() == 1 && dialect == Dialect.CSV ? "\"\"" : dialect.empty;
    List<Cell> varying = new ArrayList<>();
    StringBuilder constant = new StringBuilder();
    for (Field<?> field : fields) {
      constant.append(dialect.before(field, field.equals(fields.get(0))));
      Column column = field.spelling() == null ? block.get(field) : block.get(field.spelling());
      if (column.isBlank(block.size())) {
        constant.append(empty);
      } else if (column instanceof Words words && words.isConstant(block.size())) {
        constant.append(word(field, words.get(0)));
      } else {
        varying.add(cell(field, constant.toString()));
        constant.setLength(0);
      }
    }
    cells = varying.toArray(Cell[]::new);
    end = new Literal(constant + dialect.rowEnd);
  }

  @Override
  public void write(int row, ByteList out) {
    for (Cell cell : cells) {
      cell.write(row, out);
    }
    end.addTo(out);
  }

  private String word(Field<?> field, String word) {
    return field.type() == Type.FLAG ? word : dialect.text(word);
  }

  private Cell cell(Field<?> field, String before) {
    if (field.spelling() != null) {
      return inputs(field.type(), block.get(field.spelling()), before);
    }
    Column column = block.get(field);
    if (column instanceof Words words) {
      return words(field, words, before);
    } else if (column instanceof Numbers numbers) {
      return numbers(field, numbers, before);
    } else if (column instanceof Texts texts) {
      return texts(texts, before, dialect::text);
    }
    return boards(field, (Boards) column, before);
  }

  private Cell words(Field<?> field, Words words, String before) {
    Literal[] byCode =
        Stream.concat(Stream.of(empty), words.words().stream().map(word -> word(field, word)))
            .map(text -> new Literal(before + text))
            .toArray(Literal[]::new);
    return (row, out) -> byCode[words.code(row) + 1].addTo(out);
  }

  private Cell numbers(Field<?> field, Numbers numbers, String before) {
    Literal none = new Literal(before + empty);
    Literal start = new Literal(before);
    return (row, out) -> {
      long value = numbers.get(row);
      (value == Numbers.NONE ? none : start).addTo(out);
      if (value >= 0 && field.type() == Type.WHOLE) {
        Digits.add(value, out);
      } else if (value != Numbers.NONE) {
        out.add(String.valueOf(numbers.boxed(row)));
      }
    };
  }

  /** From the input's own spelling, which has digits that no long or double would keep. */
  private Cell inputs(Type type, Texts texts, String before) {
    UnaryOperator<String> spell = text -> dialect.input(type, text);
    if (type == Type.TEXT || dialect.quote.isEmpty()) {
      return texts(texts, before, spell);
    }
    return (row, out) ->
        out.add(before + (texts.isEmpty(row) ? empty : spell.apply(texts.get(row))));
  }

  private Cell texts(Texts texts, String before, UnaryOperator<String> ifNotPlain) {
    Literal none = new Literal(before + empty);
    Literal start = new Literal(before + dialect.quote);
    Literal quote = new Literal(dialect.quote);
    return (row, out) -> {
      if (texts.isEmpty(row)) {
        none.addTo(out);
      } else if (isPlain(texts.array(), texts.start(row), texts.length(row))) {
        start.addTo(out);
        out.add(texts.array(), texts.start(row), texts.length(row));
        quote.addTo(out);
      } else {
        out.add(before + ifNotPlain.apply(texts.get(row)));
      }
    };
  }

  private boolean isPlain(byte[] text, int start, int length) {
    boolean isPlain =
        dialect.isPlainStart(text[start] & 0xFF)
            && dialect.isPlainEnd(text[start + length - 1] & 0xFF);
    for (int at = start; at < start + length; at++) {
      isPlain &= dialect.isPlain(text[at] & 0xFF);
    }
    return isPlain;
  }

  private Cell boards(Field<?> field, Boards boards, String before) {
    Literal none = new Literal(before + empty);
    Literal start = new Literal(before + dialect.quote);
    Literal quote = new Literal(dialect.quote);
    return (row, out) -> {
      if (boards.hasGrid(row)) {
        start.addTo(out);
        Classics.addText(boards, row, out);
        quote.addTo(out);
      } else if (boards.isEmpty(row)) {
        none.addTo(out);
      } else {
        Object text = view(row).value(field);
        out.add(before + (text == null ? empty : dialect.board(text.toString())));
      }
    };
  }

  /** The same view for all cells of a row, so that its puzzle is unpacked once. */
  private Row view(int row) {
    view = view != null && view.at() == row ? view : new Row(block, row);
    return view;
  }
}
