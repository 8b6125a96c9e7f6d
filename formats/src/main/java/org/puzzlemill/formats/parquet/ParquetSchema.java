package org.puzzlemill.formats.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.puzzlemill.solver.core.BadInputException;

/**
 * A file's tree of fields, with the key-value metadata in which Arrow and pandas keep their own
 * types. Only the leaves are stored, each as a column.
 */
public final class ParquetSchema {
  public static final int MAX_DEPTH = 32;
  private static final int MAX_COLUMNS = 2048;

  private final List<SchemaElement> elements;
  private final List<KeyValue> metadata;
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
  }

  /** A column. It has a value wherever the definition level reaches its own. */
  public record Leaf(int index, Type type, int definition, ColumnDescriptor descriptor) {
    /** The other columns' values are numbers of up to 64 bits. */
    public boolean holdsBytes() {
      return type == Type.BYTE_ARRAY || type == Type.FIXED_LEN_BYTE_ARRAY || type == Type.INT96;
    }
  }

  /**
   * Takes the elements in the footer's order: depth first, from the root. If they make no tree,
   * some unchecked exception follows.
   */
  public ParquetSchema(List<SchemaElement> elements, List<KeyValue> metadata) {
    this.elements = elements;
    this.metadata = metadata;
    Iterator<SchemaElement> rest = elements.iterator();
    root = node(rest.next(), rest, List.of(), 0, 0);
    if (rest.hasNext()) {
      throw new IllegalArgumentException("the schema has elements beside its tree");
    }
  }

  /** Reads what {@link #toBytes} gave. */
  public static ParquetSchema of(byte[] head) {
    try {
      FileMetaData footer = Util.readFileMetaData(new ByteArrayInputStream(head));
      return new ParquetSchema(
          footer.getSchema(),
          footer.isSetKey_value_metadata() ? footer.getKey_value_metadata() : List.of());
    } catch (IOException e) {
      throw new IllegalArgumentException("the head is no Parquet schema", e);
    }
  }

  /** The footer of a file without rows. */
  public byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Util.writeFileMetaData(footer(List.of()), bytes);
    return bytes.toByteArray();
  }

  public FileMetaData footer(List<RowGroup> groups) {
    long rows = groups.stream().mapToLong(RowGroup::getNum_rows).sum();
    FileMetaData footer = new FileMetaData(1, elements, rows, groups);
    return metadata.isEmpty() ? footer : footer.setKey_value_metadata(metadata);
  }

  /** Whether a row of the other is a row of this, whatever the metadata say. */
  public boolean hasFieldsOf(ParquetSchema other) {
    return elements
        .subList(1, elements.size())
        .equals(other.elements.subList(1, other.elements.size()));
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
      children.add(
          node(
              child,
              rest,
              childPath,
              repetition + (kind.equals(FieldRepetitionType.REPEATED) ? 1 : 0),
              definition + (kind.equals(FieldRepetitionType.REQUIRED) ? 0 : 1)));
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
