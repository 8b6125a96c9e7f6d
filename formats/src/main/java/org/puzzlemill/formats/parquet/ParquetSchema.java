package org.puzzlemill.formats.parquet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.puzzlemill.solver.core.BadInputException;

/** A file's tree of fields. Only the leaves are stored, each as a column. */
public final class ParquetSchema {
  public static final int MAX_DEPTH = 32;
  private static final int MAX_COLUMNS = 2048;

  private final List<SchemaElement> elements;
  private final List<Leaf> leaves = new ArrayList<>();
  private final Node root;

  /**
   * A field, over the leaves from {@code from} to before {@code to}.
   *
   * @param repetition how many fields on the way to it are repeated, itself included
   * @param definition how many of them are repeated or optional
   */
  public record Node(
      SchemaElement element,
      int repetition,
      int definition,
      List<Node> children,
      int from,
      int to) {
    public String name() {
      return element.getName();
    }

    public boolean isRepeated() {
      return element.getRepetition_type() == FieldRepetitionType.REPEATED;
    }

    /** Whether it is marked as a list, and its only child is repeated. */
    public boolean isList() {
      return hasOneRepeatedChild() && Annotations.of(element).isSetLIST();
    }

    /** Whether it is marked as a map, and its only child is repeated. */
    public boolean isMap() {
      return hasOneRepeatedChild() && Annotations.of(element).isSetMAP();
    }

    private boolean hasOneRepeatedChild() {
      return children.size() == 1 && children.get(0).isRepeated();
    }

    /** Whether a list's repeated field only wraps the element, by the rules for old files. */
    public boolean wrapsElements() {
      Node inner = children.get(0);
      return inner.children().size() == 1
          && !inner.children().get(0).isRepeated()
          && !inner.name().equals("array")
          && !inner.name().equals(name() + "_tuple");
    }
  }

  /** A column. It has a value wherever the definition level reaches its own. */
  public record Leaf(int index, Type type, int definition, ColumnDescriptor descriptor) {
    public String name() {
      return String.join(".", descriptor.getPath());
    }

    /** The other columns' values are numbers of up to 64 bits. */
    public boolean holdsBytes() {
      return type == Type.BYTE_ARRAY || type == Type.FIXED_LEN_BYTE_ARRAY || type == Type.INT96;
    }
  }

  /**
   * Takes the elements in the footer's order: depth first, from the root. If they make no tree,
   * some unchecked exception follows.
   */
  public ParquetSchema(List<SchemaElement> elements) {
    this.elements = elements;
    Iterator<SchemaElement> rest = elements.iterator();
    root = node(rest.next(), rest, List.of(), 0, 0);
    if (rest.hasNext()) {
      throw new IllegalArgumentException("the schema has elements beside its tree");
    }
  }

  List<SchemaElement> elements() {
    return elements;
  }

  /** Whether a row of the other is a row of this, however their writers spell the types. */
  boolean hasFieldsOf(ParquetSchema other) {
    return haveSameChildren(root, other.root, 0);
  }

  /**
   * Writers choose their own names inside lists and maps, such as "element" or "item".
   *
   * @param unnamedLevels for how many levels down the names do not count
   */
  private static boolean haveSameChildren(Node one, Node other, int unnamedLevels) {
    return one.children().size() == other.children().size()
        && IntStream.range(0, one.children().size())
            .allMatch(i -> areSame(one.children().get(i), other.children().get(i), unnamedLevels));
  }

  private static boolean areSame(Node one, Node other, int unnamedLevels) {
    int below = Math.max(unnamedLevels - 1, unnamedLevelsIn(one));
    return (unnamedLevels > 0 || one.name().equals(other.name()))
        && one.element().getRepetition_type() == other.element().getRepetition_type()
        && (one.children().isEmpty()
            ? haveSameType(one.element(), other.element())
            : unnamedLevelsIn(one) == unnamedLevelsIn(other))
        && haveSameChildren(one, other, below);
  }

  private static int unnamedLevelsIn(Node node) {
    if (node.isList()) {
      return node.wrapsElements() ? 2 : 1;
    }
    return node.isMap() ? 2 : 0;
  }

  private static boolean haveSameType(SchemaElement one, SchemaElement other) {
    return one.getType() == other.getType()
        && (one.getType() != Type.FIXED_LEN_BYTE_ARRAY
            || one.getType_length() == other.getType_length())
        && Annotations.haveSameMeaning(one, other);
  }

  public Node root() {
    return root;
  }

  public List<Leaf> leaves() {
    return leaves;
  }

  private Node node(
      SchemaElement element,
      Iterator<SchemaElement> rest,
      List<String> path,
      int repetition,
      int definition) {
    if (path.size() > MAX_DEPTH) {
      throw new BadInputException("its fields are nested deeper than the limit of " + MAX_DEPTH);
    }
    if (element.isSetLogicalType() && !element.getLogicalType().isSet()) {
      element.unsetLogicalType(); // It is newer than the library, which could not write it back.
    }
    int from = leaves.size();
    List<Node> children = new ArrayList<>();
    while (children.size() < element.getNum_children()) {
      SchemaElement child = rest.next();
      List<String> childPath = new ArrayList<>(path);
      childPath.add(child.getName());
      FieldRepetitionType kind = child.getRepetition_type();
      int repeated = kind.equals(FieldRepetitionType.REPEATED) ? 1 : 0;
      int optional = kind.equals(FieldRepetitionType.REQUIRED) ? 0 : 1;
      children.add(node(child, rest, childPath, repetition + repeated, definition + optional));
    }
    if (children.isEmpty() && !path.isEmpty()) {
      addLeaf(element, path, repetition, definition);
    }
    return new Node(element, repetition, definition, children, from, leaves.size());
  }

  private void addLeaf(SchemaElement element, List<String> path, int repetition, int definition) {
    if (leaves.size() == MAX_COLUMNS) {
      throw new BadInputException("it has more than the limit of 2,048 columns");
    }
    Type type = element.getType();
    PrimitiveTypeName name =
        type == Type.BYTE_ARRAY ? PrimitiveTypeName.BINARY : PrimitiveTypeName.valueOf(type.name());
    PrimitiveType primitive =
        new PrimitiveType(Repetition.OPTIONAL, name, element.getType_length(), element.getName());
    ColumnDescriptor descriptor =
        new ColumnDescriptor(path.toArray(String[]::new), primitive, repetition, definition);
    leaves.add(new Leaf(leaves.size(), type, definition, descriptor));
  }
}
