@param org.nimarena.pages.Page.Parts page
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
@if(!page.policy().isEmpty())
<meta http-equiv="Content-Security-Policy" content="${page.policy()}">
@endif
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${page.title()}</title>
<link rel="icon" href="data:,">
@for(String style : page.styles())
<style>$unsafe{style}</style>
@endfor
@for(String link : page.links())
@if(link.endsWith(".css"))
<link rel="stylesheet" href="${link}">
@endif
@endfor
</head>
<body>
<header class="masthead">
  <span class="brand"><span class="logo" aria-hidden="true"></span>Nim Arena</span>${page.menu()}
  <button type="button" id="theme" class="needs-script quiet">Light or dark</button>
</header>
<main>
${page.body()}
</main>
@for(var entry : page.data().entrySet())
<script type="application/json" id="data-${entry.getKey()}">$unsafe{entry.getValue()}</script>
@endfor
@for(String script : page.scripts())
<script>$unsafe{script}</script>
@endfor
@for(String link : page.links())
@if(link.endsWith(".js"))
<script src="${link}"></script>
@endif
@endfor
</body>
</html>
