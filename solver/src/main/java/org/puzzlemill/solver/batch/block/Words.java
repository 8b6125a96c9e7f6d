package org.puzzlemill.solver.batch.block;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * Texts of which there are few: each is kept once, and a row has its code. Codes count from 0, and
 * hold for this block alone, so a value travels by name.
 *
 * <pre>
 *   | count | so many texts | the codes, as numbers |
 * </pre>
 */
public final class Words extends Column {
  private final Type type;
  private final List<String> words = new ArrayList<>();
  private final Map<String, Integer> codesByWord = new HashMap<>();
  private final Numbers codes = new Numbers();

  Words(Type type) {
    this.type = type;
  }

  /** The words by their codes. Some may stand in no row. */
  public List<String> words() {
    return Collections.unmodifiableList(words);
  }

  /** A word's code, which it is given if it has none. */
  public int codeOf(String word) {
    Integer code = codesByWord.get(word);
    if (code == null) {
      code = words.size();
      codesByWord.put(word, code);
      words.add(word);
    }
    return code;
  }

  /** A row's code, or -1 if it is empty. */
  public int code(int row) {
    return (int) Math.max(codes.get(row), -1);
  }

  public void setCode(int row, int code) {
    codes.set(row, code);
  }

  /** Gives some rows one code. */
  public void fill(int first, int count, int code) {
    codes.fill(first, count, code, 0);
  }

  /** The empty text if the row is empty. */
  public String get(int row) {
    return isEmpty(row) ? "" : words.get(code(row));
  }

  public void set(int row, String word) {
    if (!word.isEmpty()) {
      setCode(row, codeOf(word));
    }
  }

  public void set(int row, @Nullable Enum<?> constant) {
    set(row, constant == null ? "" : Labels.of(constant));
  }

  public boolean isConstant(int rows) {
    return codes.isConstant(rows);
  }

  @Override
  Type type() {
    return type;
  }

  @Override
  public boolean isEmpty(int row) {
    return codes.isEmpty(row);
  }

  @Override
  int capacity() {
    return codes.capacity();
  }

  @Override
  public void clear() {
    words.clear();
    codesByWord.clear();
    codes.clear();
  }

  @Override
  void copy(Column source, int from, int to) {
    set(to, ((Words) source).get(from));
  }

  @Override
  void pack(Packer out, int rows) {
    out.putNumber(words.size());
    words.forEach(out::putText);
    codes.pack(out, rows);
  }

  @Override
  void unpack(Unpacker in, int rows) {
    int count = in.getCount();
    for (int code = 0; code < count; code++) {
      codeOf(in.getText());
    }
    codes.unpack(in, rows);
    boolean fits = words.size() == count;
    for (int row = 0; row < rows; row++) {
      fits &= isEmpty(row) || (codes.get(row) >= 0 && codes.get(row) < count);
    }
    if (!fits) {
      throw new IllegalArgumentException("a code stands for no word");
    }
  }
}
