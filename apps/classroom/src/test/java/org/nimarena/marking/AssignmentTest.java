package org.nimarena.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.grading.Classes;
import org.nimarena.settings.Setting;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

class AssignmentTest {
    @TempDir
    Path folder;

    private Assignment read(String text) throws IOException {
        return new AssignmentBuilder()
                .setFile(Files.writeString(folder.resolve("a.yaml"), text))
                .check(note -> {});
    }

    @Test
    void weightsStayWithVariantsThatYamlSplit() throws IOException {
        Assignment assignment = read(
                "variants: [nim:1,3,5, {Variant: half, Weight: '1,5'}, kayles]\nrubric: {accuracy: 100%}\npoints: 35");

        assertThat(assignment.get(VARIANTS)).map(Value::text).containsExactly("nim:1,3,5", "half", "kayles");
        assertThat(Mark.text(assignment.possible(1, Part.ACCURACY))).isEqualTo("15");
        assertThat(assignment.possible(1, Part.CONVERSION)).isZero();
    }

    @Test
    void aSavedAssignmentReadsBackTheSame() throws IOException {
        Map<String, Object> saved = read(Files.readString(Classes.EXAMPLE.resolve("assignment.yaml"))
                        + "due: 2027-03-01 9:30 +01:00\n")
                .saved();

        assertThat(saved).containsEntry("due", "2027-03-01T09:30:59+01:00");
        assertThat(read(new ObjectMapper().writeValueAsString(saved)).saved()).isEqualTo(saved);
    }

    @Test
    void theSchemaHasTheKeysThatAreReadAndAcceptsTheExample() throws IOException {
        Path file = Path.of("..", "..", "docs", "schemas", "assignment.schema.json")
                .toAbsolutePath()
                .normalize();
        String base = Files.readString(file.resolveSibling("tournament.schema.json"));
        Schema schema = SchemaRegistry.withDefaultDialect(
                        SpecificationVersion.DRAFT_2020_12,
                        registry -> registry.schemas(iri -> iri.endsWith("tournament.schema.json") ? base : null))
                .getSchema(
                        SchemaLocation.of("docs:/schemas/assignment.schema.json"),
                        Files.readString(file),
                        InputFormat.JSON);

        assertThat(schema.getSchemaNode().get("properties").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(AssignmentKeys.all().stream().map(Setting::key), Stream.of("$schema"))
                                .toList());
        assertThat(schema.validate(new YAMLMapper()
                        .readTree(Classes.EXAMPLE.resolve("assignment.yaml").toFile())))
                .isEmpty();
        assertThat(schema.validate("{\"games\": 0, \"positions\": 10}", InputFormat.JSON))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "points: 0 | must be above 0",
                "points: 1,000 | not a number like",
                "positions: 50 | 200",
                "late-penalty: 0.1 | write it like 10%",
                "late-penalty: 120% | write it like 10%",
                "due: 01/03/2027 | can be read in two ways",
                "rubric: {acuracy: 1} | did you mean 'accuracy'",
                "rubric: {accuracy: 0} | a weight above 0",
                "variants: [{weight: 2}] | needs a 'variant'",
                "rank-bonus: [3, -1] | not a number like",
                "oponents: optimal | did you mean 'opponents'"
            })
    void aMistakeIsRefusedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("line 1", message);
    }
}
