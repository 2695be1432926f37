package org.nimarena.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Option;
import org.nimarena.catalog.Catalog;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.marking.VariantRules;
import org.nimarena.text.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "List the bots and games with their options, or show one game's whole rule.")
final class ListCommand extends CatalogCommand {

    @picocli.CommandLine.Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Parameters(
            arity = "0..1",
            paramLabel = "VARIANT",
            description = "Show its whole rule, its notation and an example.")
    @Nullable
    String variant;

    record Listing(List<Item> bots, List<Item> games) {}

    record Item(String name, String description, List<Map<String, String>> options) {
        static Item of(String name, String description, List<Option> options) {
            return new Item(
                    name, description, options.stream().map(Item::fields).toList());
        }

        private static Map<String, String> fields(Option option) {
            Map<String, String> fields = new LinkedHashMap<>();
            fields.put("name", option.name());
            fields.put("default", option.defaultValue());
            fields.put("description", option.description());
            return fields;
        }
    }

    @Override
    int run(Console console) throws IOException {
        Catalog catalog = catalog();
        if (variant != null) {
            printRules(VariantRules.of(catalog.game(variant), catalog.variant(variant)), console.out());
            return DONE;
        }
        Listing listing = new Listing(
                catalog.bots().values().stream()
                        .map(bot -> Item.of(bot.name(), bot.description(), bot.options()))
                        .toList(),
                catalog.games().stream()
                        .map(game -> Item.of(game.name(), game.description(), game.options()))
                        .toList());
        if (json) {
            JsonOutput.print(console.out(), listing);
        } else {
            print("Bots (--bot name:option=value), with each option's default", listing.bots(), console.out());
            console.out().println();
            print("Games (--variant name:option=value)", listing.games(), console.out());
            console.out().println();
            console.out().println("For a game's whole rule, name it: " + CommandText.of(List.of("list", "kayles")));
        }
        return DONE;
    }

    private void printRules(VariantRules rules, PrintWriter out) throws IOException {
        if (json) {
            JsonOutput.print(out, rules);
        } else {
            rules.text().lines().forEach(out::println);
        }
    }

    private static void print(String heading, List<Item> items, PrintWriter out) {
        Table table = new Table().left("").left("");
        for (Item item : items) {
            table.row("  " + item.name(), item.description());
            item.options()
                    .forEach(option -> table.row(
                            "      " + option.get("name") + "=" + option.get("default"),
                            "  " + option.get("description")));
        }
        out.println(heading);
        table.print(out);
    }
}
