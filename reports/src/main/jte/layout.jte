@param org.nimarena.pages.Page.Parts page
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${page.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${page.title()}</title>
<link rel="icon" href="data:,">
@for(String style : page.styles())
<style>$unsafe{style}</style>
@endfor
</head>
<body>
<header class="masthead">
  <span class="brand"><span class="logo" aria-hidden="true"></span>Nim Arena</span>
  <button type="button" id="theme" class="needs-script quiet">Light or dark</button>
</header>
<main>
$unsafe{page.body()}
</main>
@for(var entry : page.data().entrySet())
<script type="application/json" id="data-${entry.getKey()}">$unsafe{entry.getValue()}</script>
@endfor
@for(String script : page.scripts())
<script>$unsafe{script}</script>
@endfor
</body>
</html>
