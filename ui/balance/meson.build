app_sources += gnome.compile_resources('st-balance-resources', 'balance.gresource.xml', c_name: 'st_balance')
